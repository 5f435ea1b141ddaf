//! What a teacher needs in front of a class, and a new player in the first two minutes.

use super::support::*;
use crate::hangman::game::{Mode, Prompt, Rounds, TeamNames};
use crate::hangman::settings::{Picture, Settings, options};
use crate::hangman::ui::screen::app::App;
use crate::terminal::Input;

fn with_match(teams: &str, test: impl FnOnce(&mut App)) {
    let (settings, _folder) = playing(ANIMALS);
    let teams = TeamNames::parse(teams).ok();
    with_app("en", Settings { rounds: Some(Rounds::Count(2)), teams, ..settings }, test);
}

fn click_all(app: &mut App, texts: &[&str]) {
    for text in texts {
        click(app, text);
    }
}

#[test]
fn undo_pass_and_points_are_keys_and_buttons() {
    let by_keys: fn(&mut App) = |app| press(app, "<>=\n\n\n\x1b\x1b");
    let by_buttons: fn(&mut App) = |app| {
        click_all(
            app,
            &["< undo", "> pass", "= points", "Owls", "Add a point", "Add a point", "Back to"],
        );
    };
    let by_menu: fn(&mut App) = |app| {
        click_all(
            app,
            &["Esc menu", "Take back", "Esc menu", "Pass the turn", "Esc menu", "Correct the"],
        );
        click_all(app, &["Owls", "Type your own"]);
        press(app, "x\n");
        assert_shows(app, USUAL, ["a whole number"]);
        press(app, "3\n");
        click_all(app, &["Take away", "Back to"]);
    };
    for mend in [by_keys, by_buttons, by_menu] {
        with_match("Owls,Foxes", |app| {
            press(app, "walrus\n");
            assert_shows(app, USUAL, ["Solved by: Owls", "Points: Owls 6"]);
            mend(app);
            assert_shows(app, USUAL, ["Your guess:", "Turn: Foxes", "Points: Owls 2, Foxes 0"]);
        });
    }
}

#[test]
fn leaving_a_match_by_a_click_or_from_the_menu_asks_first() {
    for way_out in
        [&["stop quit"][..], &["Esc menu", "Quit"], &["Esc menu", "Teach a", "Match", "off"]]
    {
        with_match("Owls,Foxes", |app| {
            press(app, "walrus\n\n");
            click_all(app, way_out);
            assert_shows(app, SMALL, ["End this match?"]);
            press(app, "\n\x03");
            assert!(
                app.session.flow().view().teams.is_some() && app.session.wanted().teams.is_some()
            );
        });
    }
    with_match("Owls,Foxes", |app| {
        click_all(app, &["stop quit", "Yes, end it"]);
        assert_shows(app, USUAL, ["Score: 0 of 0"]);
    });
}

#[test]
fn six_teams_can_be_read_on_a_projector_and_their_result_fits_the_smallest_screen() {
    with_match("Owls,Foxes,Bears,Wolves,Red Squirrels,Hedgehogs", |app| {
        press(app, "a\ne\n?");
        snapshot("six-teams", app, LARGE);
        press(app, "walrus\n\nt\nstop\n");
        let points = "Points: Owls 1, Foxes 0, Bears 5, Wolves 2, Red Squirrels 0, Hedgehogs 0";
        assert_shows(app, SMALL, ["Winner: Bears", points, "Score: 1 of 2", "Missed: otter"]);
    });
}

#[test]
fn a_drawn_key_needs_no_enter_and_one_typed_from_habit_does_no_harm() {
    for enter in ["", "\n"] {
        let (settings, _folder) = playing(ANIMALS);
        with_app("en", Settings { teams: TeamNames::parse("A,B").ok(), ..settings }, |app| {
            press(app, &format!("?{enter}"));
            assert_shows(app, USUAL, ["Clue: It has two long teeth", "Lives: 10"]);
            press(app, &format!("walrus\ny{enter}otter\nn{enter}"));
            assert!(app.is_running());
            assert_shows(app, USUAL, ["Winner: A"]);
            press(app, "\n");
            assert!(!app.is_running());
        });
    }
}

#[test]
fn a_whole_word_for_yes_guesses_nothing_but_a_quick_first_guess_counts() {
    for (language, yes) in [("en", "yes"), ("es", "si"), ("es", "Sí"), ("de", "ja"), ("fr", "oui")]
    {
        for (instant, enter) in [(false, "\n"), (true, "\n"), (true, "")] {
            let (settings, _folder) = playing(ANIMALS);
            with_app(language, Settings { instant, ..settings }, |app| {
                press(app, &format!("\nwalrus\n{yes}{enter}"));
                drawn(app, USUAL);
                assert!(!app.session.flow().view().has_moves, "{yes}");
                assert!(app.ui.remark.is_none() && !app.ui.is_typing(), "{yes}");
            });
        }
    }
    for (instant, guess) in [(false, "e\n"), (true, "e")] {
        let (settings, _folder) = playing(ANIMALS);
        with_app("en", Settings { instant, ..settings }, |app| {
            press(app, &format!("\nwalrus\ny{guess}"));
            assert_shows(app, USUAL, ["Right: e"]);
        });
    }
}

#[test]
fn y_and_n_answer_the_menus_question_at_once() {
    for (no, yes) in [("n", "y"), ("no\n", "yes\n")] {
        with_match("A,B", |app| {
            click_all(app, &["stop quit"]);
            assert_shows(app, USUAL, ["End this match?"]);
            press(app, no);
            assert_shows(app, USUAL, ["Turn: A", "Wrong: -"]);
            click_all(app, &["stop quit"]);
            press(app, yes);
            assert_shows(app, USUAL, ["Draw: A, B"]);
        });
    }
}

#[test]
fn the_keys_for_undo_and_help_answer_in_a_plain_game_too() {
    let (settings, _folder) = playing(ANIMALS);
    with_app("en", settings, |app| {
        press(app, "z\n<");
        assert_shows(app, USUAL, ["A guess can be taken back only"]);
        press(app, "walrus\n?");
        assert_shows(app, USUAL, ["Help", "Type a letter or the whole word"]);
        press(app, "\n");
        assert_shows(app, USUAL, ["Play again?"]);
    });
}

#[test]
fn a_small_screen_has_the_wrong_letters_beside_six_teams() {
    let (settings, _folder) = playing(ANIMALS);
    let teams = TeamNames::parse("Owls,Foxes,Bears,Wolves,Eagles,Lions").ok();
    with_app("en", Settings { teams, rounds: Some(Rounds::All), ..settings }, |app| {
        press(app, "z\nq\n");
        assert_shows(app, SMALL, ["Wrong: q, z", "Lions 0", "Turn: Bears"]);
    });
}

#[test]
fn a_topic_stays_when_another_language_is_chosen() {
    let mut settings = Settings { seed: Some(1), ..Settings::default() };
    settings.words.language = Some("de".to_owned());
    settings.words.topics = vec!["essen".to_owned()];
    with_app("en", settings, |app| {
        click_all(app, &["Esc menu", "Settings", "I am learning", "Español"]);
        assert_eq!(app.session.flow().secret().unwrap().topic.as_ref().unwrap().name, "food");
        assert_eq!(app.session.wanted().words.topics.len(), 1);
    });
}

#[test]
fn the_first_screen_invites_to_the_other_ways_until_the_first_guess() {
    with_app("en", Settings { seed: Some(1), ..Settings::default() }, |app| {
        assert_shows(app, USUAL, ["Topic: ", "Press Tab for more"]);
        app.handle(&Input::Tab);
        click(app, "evil");
        assert_shows(app, USUAL, ["My word changes"]);
    });
    with_app("en", Settings { seed: Some(1), ..Settings::default() }, |app| {
        press(app, "e\n");
        assert!(!drawn(app, USUAL).contains("Tab"));
        click_all(
            app,
            &["Esc menu", "Settings", "More settings", "Show the topic", "One key per guess"],
        );
        assert_shows(app, USUAL, ["hangman --hide-topic --instant --seed 1"]);
        press(app, "\x1b\x1b\x1bq");
        assert_shows(app, USUAL, ["Guess: q"]);
    });
}

#[test]
fn in_reverse_the_positions_can_be_clicked_at_each_size() {
    for size in [SMALL, USUAL, LARGE] {
        with_app(
            "en",
            Settings { mode: Mode::Reverse, seed: Some(1), ..Settings::default() },
            |app| {
                press(app, "5\n");
                for position in ['2', '4', '5', '4'] {
                    let screen = drawn(app, size);
                    let is_ruler = |row: &str| row.replace([' ', '│'], "") == "12345";
                    let (y, row) =
                        (0..).zip(screen.lines()).find(|(_, row)| is_ruler(row)).expect(&screen);
                    let x = row.chars().position(|c| c == position).unwrap();
                    app.handle(&Input::Click((x.try_into().unwrap(), y).into()));
                }
                assert_eq!(app.ui.field.text(), "2 5");
                click(app, "Enter confirm");
                assert_eq!(app.session.flow().view().board.unwrap().right.letters.len(), 1);
            },
        );
    }
}

#[test]
fn the_daily_line_is_copied_with_a_key() {
    with_app("en", Settings { mode: Mode::Daily, ..Settings::default() }, |app| {
        press(app, "c");
        assert_eq!(app.take_text_to_copy(), None);
        let word = app.session.flow().secret().unwrap().word.written().to_owned();
        press(app, &format!("\x1b{word}\nc"));
        assert!(app.take_text_to_copy().unwrap().ends_with("solved with 10 of 10 lives left [+]"));
        assert_shows(app, SMALL, ["Copied"]);
    });
}

#[test]
fn a_command_line_that_is_cut_says_so_and_can_be_seen_whole() {
    let teams = ["a", "b", "c", "d", "e", "f"].map(|letter| letter.repeat(20)).join(",");
    let (settings, _folder) = playing(ANIMALS);
    with_app("en", Settings { teams: TeamNames::parse(&teams).ok(), ..settings }, |app| {
        press(app, "\x1b");
        let screen = drawn(app, SMALL);
        assert!(screen.lines().nth(10).unwrap().ends_with('…'), "{screen}");
        click_all(app, &["Settings", "More settings", "Command for this game"]);
        assert_shows(app, SMALL, [&teams, "--seed 1"]);
    });
}

#[test]
fn the_menu_has_a_row_for_every_setting() {
    let (settings, folder) = playing(ANIMALS);
    let progress = Some(folder.path().join("progress.csv"));
    let mut labels = String::new();
    for settings in [
        Settings { rounds: Some(Rounds::All), spell: true, progress, ..settings },
        Settings::default(),
    ] {
        with_app("en", settings, |app| {
            for path in [
                ["Settings", "More settings"],
                ["Learn words", "Settings for learning"],
                ["Teach a class", "Esc back"],
            ] {
                press(app, "\x1b");
                for row in path {
                    click(app, row);
                    labels += &drawn(app, LARGE);
                }
                app.handle(&Input::Interrupt);
            }
        });
    }
    for setting in options::all() {
        if let Some(row) = setting.menu_row() {
            assert_has(&labels, &(row.label)());
        }
    }
}

#[test]
fn a_length_that_rules_a_topic_out_can_be_cleared_and_several_topics_chosen() {
    let mut settings = Settings::default();
    settings.words.min_length = Some(11);
    with_app("en", settings, |app| {
        click_all(app, &["Esc menu", "Settings", "Topic", "colours"]);
        assert_shows(app, USUAL, ["error:"]);
        click_all(app, &["Esc back", "More settings", "Shortest word", "any length", "Esc back"]);
        click_all(
            app,
            &[
                "Topic",
                "Choose several",
                "colours",
                "animals",
                "art",
                "[x] art",
                "Esc back",
                "Esc back",
            ],
        );
        assert_shows(app, USUAL, ["2 topics", "hangman --topic colours --topic animals"]);
    });
}

#[test]
fn the_menu_offers_to_keep_the_progress_beside_the_list() {
    let (settings, folder) = playing("ox");
    with_app("en", settings, |app| {
        click_all(
            app,
            &["Esc menu", "Learn words", "Settings for", "Remember progress", "progress.csv"],
        );
        assert_shows(app, LARGE, [folder.path().join("progress.csv").display().to_string()]);
        press(app, "\x1b\x1b\x1b");
        assert_shows(app, USUAL, ["Due today: 0. New: 1."]);
        press(app, "ox\ny");
        assert_eq!(app.session.flow().prompt(), Some(Prompt::GoOn));
        assert_shows(app, SMALL, ["No more words are due", "y go on"]);
    });
    assert!(folder.path().join("progress.csv").exists());
}

#[test]
fn the_figure_from_the_balloons_lands_beside_its_basket() {
    let (settings, _folder) = playing(ANIMALS);
    with_app("en", Settings { picture: Some(Picture::Balloons), ..settings }, |app| {
        press(app, "walrus\n");
        snapshot("landing", app, LARGE);
    });
}
