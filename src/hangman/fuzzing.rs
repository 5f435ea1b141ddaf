//! Hangman's fuzz targets.

use super::flow::{Dealer, Flow, Guesser};
use super::game::Letters;
use super::settings::{Rounds, Settings};
use super::solver::Solver;
use super::teams::TeamNames;
use super::testing::{deck_of, started, submit};
use super::wording;
use crate::rng;
use crate::testing::{assert_printable, typed_lines};

pub(crate) use super::import::fuzzing::word_list;

/// In every way to play, a refused line changes nothing, and all that is said is safe to print.
pub(crate) fn guesses(bytes: &[u8]) {
    let evil = Dealer::Evil(deck_of("stop\nstep\ncafé\nx-ray\nкот"), None);
    let solver = Solver::knowing('a'..='e', [("abba", 9), ("dad", 1)].into_iter());
    let short = Settings { lives: Some(3), ..Settings::default() };
    let (rounds, teams) = (Some(Rounds::Count(2)), TeamNames::parse("a,b").ok());
    for mut flow in [
        started(Dealer::Friend(Letters::default()), Settings::default()),
        started(evil, Settings { rounds, teams, ..short.clone() }),
        Flow::start(short, Guesser::program(solver, rng::seeded(Some(1)))).0,
    ] {
        for typed in typed_lines(bytes) {
            let Some(prompt) = flow.prompt() else { break };
            let board = flow.view().board.cloned();
            match submit(&mut flow, &typed) {
                Ok(events) => {
                    let said =
                        events.iter().filter_map(|event| wording::event(event, flow.settings()));
                    said.for_each(|notice| assert_printable(&notice));
                }
                Err(refusal) => {
                    assert_eq!((flow.prompt(), flow.view().board), (Some(prompt), board.as_ref()));
                    assert_printable(&wording::refusal(&refusal, &typed, flow.settings()));
                }
            }
        }
    }
}
