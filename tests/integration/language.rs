//! The language of the messages: built in and chosen by an option, or added through data alone.

use crate::hangman::hangman;
use crate::support::{PROGRAMS, Run};

fn zorbish() -> Run {
    let hit = "hangman-hit = { $count ->\n  [2] { $letter }-{ $letter }\n *[other] { $count } { $letter }-ul\n}";
    hangman()
        .env("HANGMAN_GAMES_LANGUAGE", "zo")
        .file("zo/common.ftl", "\u{feff}thanks = Zorp!\r\nyou-won = Blim!\r\nanswers-no = nix\r\n")
        .file("zo/hangman.ftl", hit)
        .file("zo/easy.tsv", "ōa\n")
        .file("zo/medium.tsv", "ŋaŋaa\tgleep\tFrob wib\n")
        .file("zo/hard.tsv", "zŋ\n")
        .file("zo/letters.tsv", "a\t9\nŋ\t5\no\t3\nz\t1\n")
        .file("zo/solver.txt", "ŋŋŋ\n")
}

#[test]
fn a_folder_brings_its_messages_plurals_answers_and_words() {
    let ran = zorbish().typing(["ŋ", "a", "NIX", "z"]);
    ran.shows("ŋ-ŋ").shows("3 a-ul").shows("Blim!").shows("Play again? (y/n)\nZorp!");
    zorbish().args("--interface en").typing(["ŋaŋaa"]).shows("You won!").ends_cleanly();
}

#[test]
fn a_broken_folder_is_an_error_that_names_the_file() {
    zorbish()
        .env("HANGMAN_GAMES_LANGUAGE", "nowhere")
        .without_input()
        .fails(2, "cannot read nowhere, from HANGMAN_GAMES_LANGUAGE: No such file or directory\n");
    zorbish().file("zo/hard.tsv", "z3").without_input().fails(2, "hard.tsv");
    zorbish().file("zo/letters.tsv", "a 9").without_input().fails(2, "letters.tsv");
    zorbish().file("zo/common.txt", b"\xff").without_input().fails(2, "common.txt");
    zorbish().file("zo/common.ftl", "a = b\n\nc = {").without_input().fails(2, "line 3 of ");
}

#[test]
fn hidden_files_in_a_folder_are_not_read() {
    let run = zorbish().file("zo/._hangman.ftl", b"\0\x05\x16\xff").file("zo/.#common.ftl", "{");
    run.without_input().shows("Zorp!");
}

#[test]
fn a_built_in_language_wins_over_a_broken_folder() {
    for (_, path) in PROGRAMS {
        for folder in ["zo", "nowhere"] {
            let run = Run::new(path).env("HANGMAN_GAMES_LANGUAGE", folder).file("zo/a.ftl", "{");
            run.args("--language de").without_input().shows("Danke fürs Spielen!");
        }
    }
}

#[test]
fn text_that_would_crash_the_parser_is_an_error() {
    let load = |text: &str| zorbish().file("zo/common.ftl", text).without_input();
    for escape in [r"\u00é", r"\U0000語", r"\é"] {
        load(&format!("a = é\nb = {{\"{escape}\"}}")).fails(2, "line 2 of ");
    }
    for opening in ["{", "F(", "F(\n", "{ \"}\" ->\n *[a] "] {
        load(&format!("a = {{{}", opening.repeat(100_000))).fails(2, "more than 200 opening");
    }
    let nested = format!("{}\"ok\"{}", "{".repeat(200), "}".repeat(200));
    load(&format!("a = {nested}\nthanks = {nested} \\ué")).shows("ok \\ué");
}

#[test]
fn a_form_that_would_crash_fluent_is_refused_by_its_key() {
    let long = "{ \"a\" }".repeat(100);
    let others = format!("aa = {long}\n-aa = {long}\n-n = {{ $n ->\n [one] a\n *[other] b\n }}\n");
    let load = |text| zorbish().file("zo/common.ftl", format!("{others}thanks = {text}"));
    for text in [
        "No {{ aa }}",
        "No {{{ -aa }}}",
        "No {{ $n ->\n *[other] { aa }\n }}",
        "No { $n ->\n *[other] {{ aa }}\n }",
        "No { \"a\" ->\n *[a] { aa }\n }",
        "No { 1 ->\n *[other] { aa }\n }",
        "No { -n(n: 0.000000000000000000001234567890123456789012) }",
        "No { -n(n: 1.000000000000000000000000) }",
        "No\n .attribute = {{ aa }}",
    ] {
        load(text).without_input().fails(2, "the message thanks of ");
    }
    load("No { -n(n: 1) }").without_input().shows("No a");
    load("No { aa }").without_input().ends_cleanly();
}

#[test]
fn help_and_the_version_work_without_the_folder() {
    for (name, path) in PROGRAMS {
        for option in ["--help", "--version"] {
            let ran = Run::new(path)
                .env("HANGMAN_GAMES_LANGUAGE", "nowhere")
                .args(option)
                .without_input();
            assert_eq!(ran.mentions(name).status, Some(0));
        }
    }
}

#[test]
fn no_escape_code_of_a_folder_reaches_the_terminal() {
    let ran = zorbish()
        .file("zo/common.ftl", "thanks = \x1b[2Ja{ \"\\u001b\" }")
        .file("zo/common.txt", "you-won = \x1b]0;b\x07")
        .file("zo/medium.tsv", "ŋa\t\x1b[1m\t\x1b[2J")
        .typing(["ŋa"]);
    ran.shows("\u{fffd}[2Ja\u{fffd}").shows("\u{fffd}]0;b\u{fffd}").never_shows("\x1b");
}

#[test]
fn help_and_errors_are_translated_wherever_the_option_stands() {
    for (_, path) in PROGRAMS {
        for line in
            ["--language de --help", "--help --language=DE", "-h --interface de --language es"]
        {
            let help = Run::new(path).args(line).without_input();
            help.mentions("[OPTIONEN]").shows("Befehle:");
            for english in
                ["Usage", "Options:", "Commands", "Print", "default", "possible", "OPTIONS"]
            {
                help.never_shows(english);
            }
        }
        for line in
            ["--language de --nonsense", "--nonsense --language de", "--color x --language de"]
        {
            let ran = Run::new(path).args(line).without_input();
            assert!(ran.status == Some(2) && ran.stderr.starts_with("Fehler: "), "{}", ran.stderr);
            assert!(!ran.stderr.contains("For more") && !ran.stderr.contains("possible"));
        }
        for line in ["--language de generate man", "generate man --language de"] {
            Run::new(path).args(line).without_input().shows(".SH OPTIONEN");
        }
        Run::new(path).args("--interface xx").without_input().is_refused("en, de, es, fr, it, pt");
    }
}

#[test]
fn a_language_given_by_name_gets_its_code_as_a_tip() {
    for (_, path) in PROGRAMS {
        for (line, code) in [("--language German", "de"), ("--interface español", "es")] {
            let ran = Run::new(path).args(line).without_input();
            ran.is_refused(&format!("tip: did you mean '{code}'?"));
        }
        let ran = Run::new(path).args("--color french").without_input();
        assert!(ran.status == Some(2) && !ran.stderr.contains("'fr'"), "{}", ran.stderr);
    }
}

#[test]
fn words_and_messages_can_differ_and_the_system_changes_neither() {
    let play = |line| hangman().env("LANG", "de_DE.UTF-8").args(line).typing(["stop"]);
    play("").shows("GAME STOPPED").ends_cleanly();
    play("--language es --interface en").shows("GAME STOPPED").mentions("n~").ends_cleanly();
    play("--interface es").never_shows("GAME STOPPED").never_shows("n~");
}

#[test]
fn a_question_takes_its_own_yes_and_no_and_also_y_and_n() {
    for (code, yes, no) in
        [("es", "sí", "no"), ("fr", "O", "non"), ("de", "j", "nein"), ("de", "y", "n")]
    {
        let run = hangman().secret("zz").args("--interface").args(code);
        let ran = run.typing(["z", yes, "z", no, "y", "z"]);
        let word_lines = ran.stdout.lines().filter(|line| line.ends_with(": _ _"));
        assert_eq!(word_lines.count(), 2, "{}", ran.stdout);
    }
}

// macOS and Windows take the language from the system's settings, which a test cannot change.
#[cfg(all(unix, not(target_os = "macos")))]
#[test]
fn the_full_screen_says_how_to_switch_to_the_systems_language() {
    for (_, path) in PROGRAMS {
        Run::new(path)
            .env("LANG", "de_AT.UTF-8")
            .in_terminal(80, 24)
            .shows("Deutsch: --language de");
    }
}
