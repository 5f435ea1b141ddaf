//! The menu in a real pseudo-terminal, always from a start with no options.

use std::fs;

use super::hangman;
use crate::support::{Live, Run};

const DOWN: &str = "\x1b[B";

fn opened(run: Run) -> Live {
    let mut game = run.in_terminal(80, 24);
    game.shows("Esc menu");
    open_menu(&mut game);
    game
}

fn open_menu(game: &mut Live) {
    game.press("\x1b").shows("► Back to the game");
}

/// Moves the mark down to `label`, and takes it.
#[track_caller]
fn choose<'a>(game: &'a mut Live, label: &str) -> &'a mut Live {
    let marked = |text: String| Some(text.split_once("► ")?.1.lines().next()?.to_owned());
    for _ in 0..40 {
        // A frame may be seen in part, but the row of keys is written last.
        game.shows(label).shows("Enter choose");
        let before = marked(game.pty().text());
        if before.as_ref().is_some_and(|row| row.starts_with(label)) {
            return game.press("\r");
        }
        let has_moved = |text| marked(text).is_some_and(|row| Some(row) != before);
        game.press(DOWN).pty().wait_until(|screen| has_moved(screen.contents())).unwrap();
    }
    panic!("the mark never reached {label:?}");
}

/// Sets one of the page's settings, and waits for the command line to show it.
#[track_caller]
fn set(game: &mut Live, setting: &str, value: &str, option: &str) {
    choose(game, setting)
        .pty()
        .wait_until(|screen| !screen.contents().contains("Same game"))
        .unwrap();
    choose(game, value).shows("Same game").shows(option);
}

/// Goes to another page from the first one.
#[track_caller]
fn open_page<'a>(game: &'a mut Live, label: &str) -> &'a mut Live {
    choose(game, label).shows("Word list")
}

fn close_menu(game: &mut Live) -> &mut Live {
    game.press("\x03").shows("Esc menu")
}

#[test]
fn every_way_to_play_is_reached() {
    let mut game = opened(hangman());
    for (way, option, sign) in [
        ("a friend's word", "hangman --friend", "Secret word"),
        ("word of the day", "hangman --daily", "word of the day, medium"),
        ("evil", "hangman --evil", "My word changes"),
        ("your word", "hangman --reverse", "How many letters"),
        ("normal", "hangman", "Lives: 10"),
    ] {
        set(&mut game, "Other ways to play", way, option);
        close_menu(&mut game).shows(sign);
        open_menu(&mut game);
    }
    choose(&mut game, "Help").shows("With a mouse").press("\r").shows("Same game");
    choose(&mut game, "Quit").ends_cleanly().shows("GAME STOPPED");
}

#[test]
fn a_lesson_on_a_file_is_played_saved_and_practised() {
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("missed.csv");
    let mut game =
        opened(hangman().file("lists/week 1.txt", "otter\nwalrus\n").file("photo.jpg", ""));
    open_page(&mut game, "Teach a class");
    choose(&mut game, "Word list").shows("Type a path");
    assert!(!game.pty().text().contains("photo.jpg"));
    choose(choose(&mut game, "lists/"), "week 1.txt").shows("2 words").press("\r");
    game.shows("--words 'lists/week 1.txt'");
    choose(&mut game, "In order").shows("--in-order");
    set(&mut game, "Lesson", "every word once", "--rounds all");
    choose(&mut game, "Save missed words").shows("again.csv");
    choose(&mut game, "Type your own").shows("Type a name").shows("/lists/").press("week 1.txt\r");
    game.shows("is named for two uses")
        .press(&format!("{}\r", saved.display()))
        .shows("Back to the game");
    game.shows_path(&saved);
    close_menu(&mut game).shows("Round: 1 of 2").press("otter\r").shows("Press Enter");
    game.press("\r").shows("Round: 2 of 2").shows("The last word was \"otter\".").press("\x03");
    game.shows("Score: 1 of 2").shows("Missed: walrus").shows("Practise");
    assert!(fs::read_to_string(&saved).unwrap().contains("walrus"));
    game.press("y\r").shows("Round: 1 of 1").press("walrus\r").shows("Score: 1 of 1").press("\r");
    game.ends_cleanly()
        .shows("Score: 1 of 2\nMissed: walrus")
        .shows("Missed: -")
        .shows("Saved 1 word");
}

#[test]
fn the_menu_gives_the_same_game_as_its_command_line() {
    let options = "--topic animals --vocabulary beginner --difficulty easy";
    let mut game = opened(hangman().args("--seed 5"));
    open_page(&mut game, "Teach a class");
    set(&mut game, "Topic", "animals", "--topic animals");
    set(&mut game, "Vocabulary", "beginner", "--vocabulary beginner");
    game.press("\x1b").shows("Learn words");
    open_page(&mut game, "Settings");
    set(&mut game, "Letter difficulty", "easy", options);
    set(&mut game, "Lives", "3", "--lives 3");
    choose(&mut game, "Picture").shows("balloons");
    choose(&mut game, "Show clues").shows("--clues");
    let ran = hangman().args(options).args("--seed 5 --clues --lives 3").without_input();
    close_menu(&mut game).shows("Balloons").shows("Lives: 3").shows("Clue: ").press("stop\r");
    game.ends_cleanly().shows(&format!("The word was \"{}\".", ran.words()[0]));
}

#[test]
fn typed_teams_play_a_match_on_a_friends_word() {
    let mut game = opened(hangman());
    set(&mut game, "Other ways to play", "a friend's word", "--friend");
    choose(&mut game, "Teach a class").shows("Match");
    choose(&mut game, "Match").shows("6 teams");
    choose(&mut game, "Type your own").shows("two to six").press("Red\r").shows("2 to 6 names");
    game.press("Red Kites, Blue\r").shows("--teams 'Red Kites,Blue'");
    close_menu(&mut game)
        .press("otter\r")
        .shows("Turn: Red Kites")
        .press("t\r")
        .shows("Turn: Blue");
    game.press("otter\r").shows("Points: Red Kites 2, Blue 3").press("n\r").shows("Winner: Blue");
    game.press("\r").ends_cleanly().shows("Points: Red Kites 2, Blue 3\nWinner: Blue");
}

#[test]
fn a_list_that_can_be_read_in_two_ways_is_shown_first() {
    let mut game = opened(hangman().file("pairs.csv", "dog,perro\n").file("empty.txt", ""));
    open_page(&mut game, "Settings");
    choose(choose(&mut game, "Word list"), "empty.txt").shows("it is empty");
    choose(&mut game, "Type a path").shows("drag it").press("nothing\r").shows("no file or folder");
    game.press("'pairs.csv'\r").shows("perro").press("\t\r").shows("--columns clue,word");
    close_menu(&mut game).shows("_ _ _ _ _");
}

#[cfg(target_os = "linux")]
#[test]
fn the_screen_says_how_to_switch_to_the_systems_language() {
    let run = hangman().env("LANGUAGE", "de_DE").env("LC_ALL", "de_DE.UTF-8");
    run.in_terminal(80, 24).shows("Your guess:").shows("--language de");
}

#[test]
fn homework_is_made_with_the_settings_of_the_menu() {
    let folder = tempfile::tempdir().unwrap();
    let mut run = hangman();
    run.command.current_dir(folder.path());
    fs::write(folder.path().join("old.html"), "mine").unwrap();
    let mut game = opened(run);
    open_page(&mut game, "Settings");
    choose(&mut game, "Picture").shows("--picture balloons").press("\x1b").shows("Learn words");
    open_page(&mut game, "Teach a class");
    choose(&mut game, "Make homework").shows("at most 500 words").press("\x1b");
    set(&mut game, "Lesson", "5 rounds", "--rounds 5");
    choose(&mut game, "Make homework")
        .shows("Type a name")
        .press("old\r")
        .shows("Type another name");
    let page = folder.path().canonicalize().unwrap().join("week1.2.html");
    game.press("week1.2\r").shows("Wrote 5 words to").shows_path(&page);
    assert!(fs::read_to_string(page).unwrap().contains(r#"<template data-picture="balloons""#));
    let key = fs::read_to_string(folder.path().join("week1.2-answers.html")).unwrap();
    assert_eq!(key.matches("<tr>").count(), 5);
    assert!(!folder.path().join("old-answers.html").exists());
    assert_eq!(fs::read_to_string(folder.path().join("old.html")).unwrap(), "mine");
    game.press("\r").shows("Back to the game");
}
