//! Hangman's fuzz targets.

use super::game::testing::{deck, rng};
use super::game::{
    Dealer, Flow, Letters, Mode, Order, Rounds, Rules, Solver, SpellingRules, Standing, TeamNames,
};
use super::ui::typed::{self, Command};
use super::wording::{self, DisplayOptions};
use crate::terminal::Notice;
use crate::testing::{assert_printable, typed_lines};

pub(crate) use super::import::fuzzing::word_list;

/// In every way to play, a refused line changes nothing, and all that is said is safe to print.
pub(crate) fn guesses(bytes: &[u8]) {
    let evil = Dealer::evil(deck("stop step café x-ray кот", Order::Shuffled), rng());
    let solver = Solver::knowing('a'..='e', &[("abba", 9), ("dad", 1)]);
    let learner = Dealer::fair(deck("stop café x-ray", Order::Shuffled), rng())
        .for_learner(|_| Standing::New);
    let spelling = Some(SpellingRules { is_dictated: false, repeats_missed: true });
    let rules = |mode| Rules { mode, lives: 3, ..Rules::default() };
    let (rounds, teams) = (Some(Rounds::Count(2)), TeamNames::parse("a,b").ok());
    for (rules, dealer) in [
        (rules(Mode::Friend), Dealer::friend(Letters::default(), rng())),
        (Rules { rounds, teams, ..rules(Mode::Evil) }, evil),
        (Rules { rounds, spelling, ..rules(Mode::Normal) }, learner),
        (rules(Mode::Reverse), Dealer::reverse(solver, rng())),
    ] {
        let display = DisplayOptions { mode: rules.mode, ..DisplayOptions::default() };
        let (mut flow, _) = Flow::start(rules, dealer);
        for line in typed_lines(bytes) {
            let Some(prompt) = flow.prompt() else { break };
            let board = flow.view().board.cloned();
            let outcome = typed::parse(&flow, &line).and_then(|command| match command {
                Command::Act(action) => flow.act(action),
                Command::Instructions | Command::ShowBoard | Command::SayWord => Ok(Vec::new()),
            });
            match outcome {
                Ok(events) => {
                    let said = events.iter().filter_map(|event| wording::event(event, display));
                    said.for_each(|notice| assert_lines_printable(&notice));
                }
                Err(refusal) => {
                    assert_eq!((flow.prompt(), flow.view().board), (Some(prompt), board.as_ref()));
                    assert_lines_printable(&wording::refusal(&refusal, &line, display));
                }
            }
        }
    }
}

/// An answer beside its word takes two lines.
fn assert_lines_printable(notice: &Notice) {
    notice.text.split('\n').for_each(|line| assert_printable(&notice.tone.on(line.to_owned())));
}
