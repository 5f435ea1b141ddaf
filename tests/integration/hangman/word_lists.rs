//! `--words`, from the outside. The reader's own tests go through each form of file.

use std::fs;
use std::path::Path;

use super::hangman;

const LIMIT: usize = 16 * 1024 * 1024;

#[test]
fn every_sample_gives_its_words_and_clues() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/integration/hangman/word-lists");
    let mut samples = 0;
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_name().unwrap().to_str().unwrap();
        if [".expected", ".options", "README.md"].iter().any(|end| name.ends_with(end)) {
            continue;
        }
        let list = |options: &str| {
            let run = hangman().file(name, fs::read(&path).unwrap());
            run.args("--list --words").args(name).args(options).without_input()
        };
        let options = fs::read_to_string(path.with_extension("options")).unwrap_or_default();
        let ran = list(&options);
        let rows = ran.column(0).into_iter().zip(ran.column(3));
        let mut found: Vec<String> = rows.map(|(word, clue)| format!("{word}\t{clue}")).collect();
        let expected = fs::read_to_string(path.with_extension("expected")).unwrap();
        let mut expected: Vec<&str> = expected.lines().collect();
        found.sort_unstable();
        expected.sort_unstable();
        assert_eq!(found, expected, "{name}: {}", ran.stderr);
        if let Some(option) = options.split(' ').next().filter(|option| !option.is_empty()) {
            list("").warns(option);
        }
        samples += 1;
    }
    assert_eq!(samples, 72);
}

#[test]
fn each_sheet_is_a_topic() {
    let run = || hangman().secret(include_bytes!("word-lists/sheets-xlsx.xlsx")).args("--list");
    assert_eq!(run().args("-t tools").without_input().column(0), ["pulley", "true", "dozen"]);
    run().args("-t answers").without_input().fails(2, "the topics are días, tools");
}

#[test]
fn export_takes_its_list_as_a_game_does() {
    let folder = tempfile::tempdir().unwrap();
    let export = |arguments| {
        let mut run = hangman().file("week.txt", "Purrs;cat").args("export");
        run.command.arg(folder.path().join("week.csv"));
        run.args(arguments).without_input()
    };
    export("missing.txt").fails(2, "cannot use the word list missing.txt");
    export("week.txt --words week.txt").fails(2, "--words");
    export("week.txt --columns clue,word");
    let written = fs::read_to_string(folder.path().join("week.csv")).unwrap();
    assert!(written.contains("\"cat\",\"Purrs\""), "{written}");
}

#[test]
fn options_for_reading_are_checked() {
    for columns in ["clue", "word,word", "word,clue,clue", "words,clue"] {
        hangman()
            .secret("cat")
            .args("--columns")
            .args(columns)
            .without_input()
            .is_refused("word once");
    }
    hangman().secret("cat").args("--columns verb").without_input().is_refused("verb");
    hangman().secret("cat").args("--separator=").without_input().is_refused("space, tab or none");
    hangman().args("--columns words").without_input().is_refused("--words");
}

#[test]
fn a_language_brings_its_letters_to_any_list() {
    let play = |options| hangman().secret("Åsa").args(options).typing(["a", "s", "a*"]);
    play("").shows("Word: å _ a");
    play("--language sv").shows("Word: _ s a").shows("You won!");
    hangman().args("--language sv").without_input().is_refused("add --words FILE");
    hangman().args("--language xx").without_input().is_refused("xx");
}

#[test]
fn a_phrase_shows_its_punctuation_and_is_won_without_it() {
    let ran = hangman().secret("¿Tienes frío?").typing(["tienes frio"]);
    ran.shows("Word: ¿ _ _ _ _ _ _ / _ _ _ _ ?").shows("The word was \"¿tienes frío?\".");
    ran.shows("You won!");
}

#[test]
fn a_list_is_used_whole_in_order_and_split_only_on_request() {
    let list = "Word;Topic\njazz;Music\ncat;Pets\npenguin;pets";
    let play = |options| {
        hangman().secret(list).args("-l 1 --in-order").args(options).typing(["x", "y"].repeat(3))
    };
    assert_eq!(play("").words(), ["jazz", "cat", "penguin", "jazz"]);
    assert_eq!(play("-t PETS").words(), ["cat", "penguin", "cat", "penguin"]);
    assert_eq!(play("-t pets -d medium").words(), ["penguin"; 4]);
    play("-t music -d easy").is_refused("no word of level easy and topic \"music\"");
    play("-m 5 -M 6").is_refused("its words have 3 to 4, 7 letters");
    hangman().secret("cat").args("-t pets").without_input().is_refused("no Topic column");
    hangman()
        .secret(list)
        .args("--list")
        .without_input()
        .shows("jazz\thard\tmusic\t\ncat\teasy\tpets\t");
}

#[test]
fn an_accented_letter_and_its_plain_one_are_one_guess() {
    let ran = hangman().secret("Crème brûlée").typing(["É", "e", "cremebrulee"]);
    ran.shows("Word: _ _ è _ e / _ _ _ _ é e")
        .mentions("is a repeat")
        .shows("The word was \"crème brûlée\".");
    ran.shows("You won!");
}

#[test]
fn another_alphabet_brings_its_letters() {
    let ran = hangman().secret("Кот").typing(["ж", "λ", "К", "о", "т"]);
    ran.shows("Lives: 9\nRight: к, о, т\nWrong: ж\nYou won!").mentions("\"λ\" is not a guess");
}

#[test]
fn choices_and_skipped_lines_go_to_standard_error() {
    let ran = hangman()
        .secret(b"caf\xe9,a place,to sit\nx,a letter,late\nr2d2,a robot,small")
        .args("--list")
        .without_input();
    ran.shows("café\tmedium\t\ta place").warns("Windows-1252").warns("column 2 as clues");
    ran.warns("skipped 2 lines").warns("line 2, \"x\": it has 1 letter");
    hangman().secret("cat,dog,eel\nant,bee,fly").without_input().warns("every cell as a word");
    hangman().secret("cat,Purrs\nWord,Clue\nox").without_input().warns("line 2 as the header");
    hangman()
        .secret(format!("Word,Hint\nox,{}", "a".repeat(501)))
        .without_input()
        .warns("500 characters");
    assert_eq!(hangman().secret("cat - a pet\ndog - barks").without_input().stderr, "");
    assert_eq!(hangman().secret("cat\ndog").without_input().stderr, "");
}

#[test]
fn a_list_cannot_send_escape_codes_to_the_terminal() {
    let list = "Word,Clue,Topic\ncat,\x1b[2Jpurrs,\x1b]0;x\x07\nd\x1b[1mog,barks";
    for options in ["--list", "--clues", "--topic other"] {
        let ran = hangman().secret(list).args(options).without_input();
        assert!(
            ran.stderr.contains('\u{fffd}')
                && !(ran.stdout + &ran.stderr).contains(['\x1b', '\x07'])
        );
    }
}

#[test]
fn an_unusable_file_is_an_error_that_names_the_cause() {
    hangman()
        .args("-w missing.txt")
        .without_input()
        .is_refused("cannot use the word list missing.txt: ");
    hangman().args("-w .").without_input().is_refused("a folder");
    hangman().secret("").without_input().is_refused("empty");
    hangman().secret(b"PK\x03\x04").without_input().is_refused("cannot be read as a zip file");
}

#[test]
fn the_size_limit_is_exact() {
    // A document is refused by its first bytes, which shows quickly that the size was accepted.
    let of_size =
        |size: usize| hangman().secret("%PDF-".to_owned() + &" ".repeat(size - 5)).without_input();
    of_size(LIMIT).is_refused("a document");
    of_size(LIMIT + 1).is_refused("the limit of 16 MiB");
}

#[cfg(unix)]
#[test]
fn a_pipe_is_read_up_to_the_limit() {
    hangman().args("--list -w /dev/stdin").typing(["cat"]).mentions("cat\t");
    hangman().args("-w /dev/zero").without_input().is_refused("the limit of 16 MiB");
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_the_wait_for_a_pipe() {
    let run = hangman().args("-w fifo");
    let fifo = run.home.path().join("fifo");
    assert!(std::process::Command::new("mkfifo").arg(&fifo).status().unwrap().success());
    let mut live = run.in_terminal(80, 24);
    // Opening this end returns once the game has opened the other.
    let (sender, opened) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(fs::OpenOptions::new().write(true).open(fifo)));
    let _silent = opened.recv_timeout(std::time::Duration::from_secs(20)).unwrap().unwrap();
    let status = live.press("\x03").pty().finish().unwrap();
    assert!(!status.success() && live.pty().is_restored());
}
