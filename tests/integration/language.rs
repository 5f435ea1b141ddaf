//! A made-up language, added through data alone.

use crate::hangman::hangman;
use crate::support::Run;

fn zorbish() -> Run {
    hangman()
        .env("HANGMAN_GAMES_LANGUAGE", "zo")
        .file("zo/common.txt", "\u{feff}thanks = Zorp!\r\nyou-won = Blim!\r\n")
        .file("zo/hangman.txt", "hangman-hit = {count} {letter}-ul\nhangman-hit[2] = {letter}-{letter}\nhangman-about = Zorb")
        .file("zo/easy.tsv", "ōa\n")
        .file("zo/medium.tsv", "Ŋaŋaa\tgleep\tFrob wib\n")
        .file("zo/hard.tsv", "zŋ\n")
        .file("zo/letters.tsv", "a\t9\nŋ\t5\no\t3\nz\t1\n")
        .file("zo/solver.txt", "ŋŋŋ\n")
}

#[test]
fn a_language_brings_its_messages_plurals_and_words() {
    let ran = zorbish().typing(["ŋ", "a"]);
    ran.shows("ŋ-ŋ")
        .shows("3 a-ul")
        .shows("Blim!\nThe word was \"ŋaŋaa\".\nMeaning: Frob wib")
        .shows("Zorp!");
    zorbish().args("--help").without_input().shows("Zorb");
    zorbish().args("--list -d easy").without_input().shows("ōa\teasy\t\t");
    zorbish().args("--reverse").typing(["3", "1 2 3"]).shows("I guess: ŋ").shows("I won!");
}

#[test]
fn a_broken_language_is_an_error_that_names_the_file() {
    zorbish()
        .env("HANGMAN_GAMES_LANGUAGE", "nowhere")
        .without_input()
        .fails(2, "cannot read nowhere");
    zorbish().file("zo/hard.tsv", "z3").without_input().fails(2, "hard.tsv");
    zorbish().file("zo/letters.tsv", "a 9").without_input().fails(2, "letters.tsv");
    zorbish().file("zo/common.txt", b"\xff").without_input().fails(2, "common.txt");
}
