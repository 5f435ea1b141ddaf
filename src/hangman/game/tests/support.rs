//! Short ways to start a game and to make moves in it.

use crate::hangman::game::reverse::Answer;
use crate::hangman::game::testing::{deck, rng, word};
use crate::hangman::game::{
    Action, Dealer, Event, Flow, Guess, Letters, Mode, Order, Prompt, Refusal, Rounds, Rules,
    Score, Secret, TeamNames, Verdict, Word,
};

/// Three lives.
pub fn rules(mode: Mode) -> Rules {
    Rules { mode, lives: 3, ..Rules::default() }
}

/// One life, so that one wrong guess ends a round.
pub fn lesson(rounds: Rounds) -> Rules {
    Rules { lives: 1, rounds: Some(rounds), ..Rules::default() }
}

pub fn with_teams(names: &str, mut rules: Rules) -> Rules {
    rules.teams = Some(TeamNames::parse(names).unwrap());
    rules
}

/// A word of a language, with its article.
pub fn noun(code: &str, article: &str, text: &str) -> Secret {
    let word = Word::parse(text, Letters::of(code).unwrap()).unwrap();
    Secret { article: Some(article.to_owned()), ..Secret::new(word, None) }
}

pub fn in_order(words: &str) -> Dealer {
    Dealer::fair(deck(words, Order::AsListed), rng())
}

pub fn start(rules: Rules, dealer: Dealer) -> Flow {
    Flow::start(rules, dealer).0
}

/// Makes one move, written much as a player would type it. `-` is Enter alone.
pub fn submit(flow: &mut Flow, text: &str) -> Result<Vec<Event>, Refusal> {
    let action = match (flow.prompt(), text) {
        (_, "stop") => Action::Stop,
        (_, "^C") => Action::Interrupt,
        (_, "/undo") => Action::Undo,
        (_, "/pass") => Action::Pass,
        (_, "?") => Action::Help,
        (_, "-") => Action::Continue,
        (Some(Prompt::Guess | Prompt::Spell | Prompt::Copy), _) => Action::Guess(text.to_owned()),
        (Some(Prompt::Secret), _) => Action::Secret { word: text.to_owned(), clue: None },
        (Some(Prompt::PlayersWord), _) => Action::PlayersWord(text.to_owned()),
        (Some(Prompt::Length), _) => Action::Length(text.parse().unwrap()),
        (Some(Prompt::Answer), _) => {
            Action::Answer(Answer::Positions(text.split(',').flat_map(str::parse).collect()))
        }
        (_, "y") => Action::Yes,
        (_, "n") => Action::No,
        (prompt, _) => panic!("{text} is no answer to {prompt:?}"),
    };
    flow.act(action)
}

/// Makes the moves, which are separated by spaces, and gives the last one's events without the board.
#[track_caller]
pub fn after(flow: &mut Flow, moves: &str) -> Vec<Event> {
    let mut events = Vec::new();
    for text in moves.split(' ') {
        events = submit(flow, text).unwrap();
    }
    events.retain(|event| !matches!(event, Event::Board(_) | Event::Counted(_)));
    events
}

/// Makes the moves, and gives the events among them that sum a lesson up.
#[track_caller]
pub fn summary(flow: &mut Flow, moves: &str) -> Vec<Event> {
    let events = moves.split(' ').flat_map(|text| after(flow, text));
    events.filter(|event| matches!(event, Event::Score(_) | Event::Missed(_))).collect()
}

pub fn scored(won: usize, played: usize, missed: &str) -> [Event; 2] {
    [
        Event::Score(Score { won, played }),
        Event::Missed(missed.split_whitespace().map(word).collect()),
    ]
}

pub fn revealed(text: &str) -> Event {
    Event::Revealed(word(text))
}

pub fn guessed(letter: char, verdict: Verdict, positions: &[usize]) -> Event {
    Event::Guessed { guess: Guess::Letter(letter), verdict, positions: positions.to_vec() }
}

pub fn lives(flow: &Flow) -> u8 {
    flow.view().board.unwrap().lives
}

/// The word in play.
pub fn secret(flow: &Flow) -> &str {
    flow.secret().unwrap().word.written()
}

/// Each team's points, and whose turn it is.
pub fn points_and_turn(flow: &Flow) -> (Vec<usize>, &str) {
    let teams = flow.view().teams.unwrap();
    (teams.all().iter().map(|team| team.points).collect(), &teams.current().name)
}
