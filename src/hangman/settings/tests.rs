//! The parser, the "Same game" line and `in_effect` agree, for every option in every way to play.

use clap::{Command, FromArgMatches};

use super::chosen::Settings;
use super::command_line::{CommandLine, add_options};
use super::options;
use super::same_game::arguments;
use super::setting::MenuPage;
use crate::hangman::game::Mode;

/// Every option but the ways to play, and `--instant`, which needs a terminal.
const EVERYTHING: &str = "--language de --words=-list.csv --columns clue,word --separator ; \
    --row-separator \\n\\n --header-rows 1 --sheet Pets --encoding macintosh --borrow-clues \
    --in-order -t pets -t farm --vocabulary beginner -d hard -m 3 -M 9 -l 4 --picture balloons \
    --clues --hide-topic --speak after --rounds all --save-missed out.csv --teams Owls,Foxes \
    --spell --progress me.csv --new-words 5 --seed 7";

fn parse(arguments: impl IntoIterator<Item = String>) -> Option<Settings> {
    let command = add_options(Command::new("hangman").no_binary_name(true));
    let matches = command.try_get_matches_from(arguments).ok()?;
    CommandLine::from_arg_matches(&matches).unwrap().settings().ok()
}

fn everything() -> Settings {
    parse(EVERYTHING.split(' ').map(str::to_owned)).unwrap()
}

#[test]
fn the_sample_has_every_option() {
    let is_way = |setting: &&super::Setting| matches!(setting.menu, MenuPage::Ways);
    let left_out =
        options::all().filter(|setting| !is_way(setting) && !setting.is_given(&everything()));
    assert_eq!(left_out.map(|setting| setting.name).collect::<Vec<_>>(), ["instant"]);
    assert_eq!(everything().in_effect(), everything());
}

#[test]
fn the_command_line_that_the_menu_shows_gives_the_same_game_in_every_mode() {
    for mode in Mode::ALL {
        let settings = Settings { mode, ..everything() }.in_effect();
        assert_eq!(settings.mode, mode);
        assert_eq!(parse(arguments(&settings)), Some(settings));
    }
    assert!(arguments(&Settings::default()).is_empty());
}

#[test]
fn what_the_menu_drops_the_parser_refuses() {
    for mode in Mode::ALL {
        let wanted = Settings { mode, ..everything() };
        let kept = wanted.in_effect();
        for setting in options::all().filter(|setting| !setting.is_given(&kept)) {
            let mut with_it = kept.clone();
            for value in setting.given(&wanted) {
                (setting.field)(&mut with_it).give(value.as_ref()).unwrap();
            }
            let is_refused = parse(arguments(&with_it)).is_none();
            assert_eq!(is_refused, with_it != kept, "{mode:?} --{}", setting.name);
        }
    }
}
