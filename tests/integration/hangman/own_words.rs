//! `--words`, from the outside. The reader's own tests go through each form of file.

use super::hangman;

const LIMIT: usize = 16 * 1024 * 1024;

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
        .secret(b"caf\xe9,a place,to sit\nx\nr2d2\ncaf\xe9\n,y\na - b")
        .args("--list")
        .without_input();
    ran.shows("café\tmedium\t\ta place")
        .warns("Windows-1252")
        .warns("the second as clues")
        .warns("extra cells");
    ran.warns("skipped 5 lines")
        .warns("line 2, \"x\": it has 1 letter")
        .warns("line 4, \"café\": it is a duplicate");
    hangman().secret("cat,dog,eel").without_input().warns("every cell as a word");
    hangman()
        .secret("Mine\nWord,Clue\nox\nWord,Clue")
        .without_input()
        .warns("line 2 as the header")
        .warns("like a header");
    hangman()
        .secret(format!("Word,Hint\nox,{}", "a".repeat(501)))
        .without_input()
        .warns("500 characters")
        .warns("by names");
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
    hangman().secret(b"PK\x03\x04").without_input().is_refused("save it as CSV");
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
fn a_pipe_is_read_but_one_that_never_ends_is_refused() {
    hangman().args("--list -w /dev/stdin").typing(["cat"]).mentions("cat\t");
    hangman().args("-w /dev/zero").without_input().is_refused("the limit of 16 MiB");
    let run = hangman().args("-w fifo");
    assert!(
        std::process::Command::new("mkfifo")
            .arg(run.home.path().join("fifo"))
            .status()
            .unwrap()
            .success()
    );
    run.without_input().is_refused("did not end");
}
