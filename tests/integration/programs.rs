//! What every program does alike.

use crate::support::{PROGRAMS, Run, THANKS, languages};

#[test]
fn help_says_how_to_play_and_no_goodbye_follows_it_or_the_version() {
    for (name, path) in PROGRAMS {
        let help = Run::new(path).args("--help").without_input();
        help.shows("How to play:").shows("Examples:").mentions("--seed <N>").never_shows(THANKS);
        let version = Run::new(path).args("-V").without_input();
        assert_eq!(version.stdout, format!("{name} {}\n", env!("CARGO_PKG_VERSION")));
    }
}

#[test]
fn short_help_fits_a_small_terminal_and_points_to_the_full_help() {
    for (name, path) in PROGRAMS {
        for code in &languages() {
            let help = Run::new(path).args("-h --language").args(code).without_input().stdout;
            assert!(help.lines().all(|line| line.chars().count() <= 80), "{help}");
            assert!(help.ends_with(&format!(": {name} --help\n")), "{help}");
            assert!(help.lines().count() <= 30, "{help}");
        }
    }
}

#[test]
fn full_help_and_the_man_page_group_the_options() {
    for (_, path) in PROGRAMS {
        let help = Run::new(path).args("--help").without_input();
        help.mentions("Language:\n      --language <CODE>").mentions("General:\n      --plain");
        help.never_shows("true, false");
        let page = Run::new(path).args("generate man").without_input();
        assert!(page.values(".SS ").ends_with(&["Language", "General"]), "{}", page.stdout);
    }
}

#[test]
fn a_usage_line_shows_a_flag_without_a_value() {
    for (name, path) in PROGRAMS {
        let help = Run::new(path).args("setup --help").without_input();
        help.shows(&format!("Usage: {name} setup [--remove]"));
    }
}

#[test]
fn the_goodbye_follows_a_bad_option_but_not_a_bad_subcommand() {
    for (_, path) in PROGRAMS {
        Run::new(path).args("--color purple").without_input().is_refused("auto, always, never");
        assert!(
            !Run::new(path)
                .args("generate csh")
                .without_input()
                .fails(2, "csh")
                .stderr
                .contains(THANKS)
        );
    }
}

#[test]
fn the_man_page_is_a_whole_manual_with_every_option() {
    for (name, path) in PROGRAMS {
        let page = Run::new(path).args("generate man").without_input();
        page.mentions(&format!(".TH {} 6 20", name.to_uppercase())).never_shows(THANKS);
        let sections = page.values(".SH ").join(" ");
        for section in [
            "NAME",
            "HOW TO PLAY",
            "OPTIONS",
            "COMMANDS",
            "EXAMPLES",
            "EXIT STATUS",
            "ENVIRONMENT",
            "SEE ALSO",
        ] {
            assert!(sections.contains(section), "{name} lacks {section}");
        }
        let help = Run::new(path).args("--help").without_input().stdout;
        for option in help
            .split(|c: char| !c.is_alphabetic() && c != '-')
            .filter(|word| word.starts_with("--"))
        {
            page.mentions(&option.replace('-', "\\-"));
        }
    }
}

#[test]
fn there_are_completions_for_five_shells() {
    for (name, path) in PROGRAMS {
        for shell in ["bash", "zsh", "fish", "PowerShell", "elvish"] {
            Run::new(path)
                .args("generate")
                .args(shell)
                .without_input()
                .mentions(name)
                .mentions("plain")
                .never_shows(THANKS);
        }
    }
}

#[test]
fn the_changelog_opens_with_this_version() {
    let newest = include_str!("../../CHANGELOG.md")
        .lines()
        .find(|line| line.starts_with("## ") && line.contains(" - "));
    assert!(newest.unwrap().starts_with(concat!("## ", env!("CARGO_PKG_VERSION"), " - ")));
}
