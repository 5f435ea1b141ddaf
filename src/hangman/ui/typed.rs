//! Turning a typed line into a command, for both front ends.

use crate::hangman::game::reverse::Answer;
use crate::hangman::game::word::LENGTHS;
use crate::hangman::game::{Action, Flow, Letters, Prompt, Refusal};
use crate::terminal::parse_yes_or_no;

/// What a line asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Act(Action),
    Instructions,
    ShowBoard,
    SayWord,
}

/// Reads a trimmed line. No word begins with a slash, so those commands work at every prompt.
pub fn parse(flow: &Flow, typed: &str) -> Result<Command, Refusal> {
    let (name, rest) = typed.split_once(' ').unwrap_or((typed, ""));
    Ok(match (name.to_lowercase().as_str(), rest) {
        ("/help", "") => Command::Instructions,
        ("/board", "") => Command::ShowBoard,
        ("/say", "") => Command::SayWord,
        ("/undo", "") => Command::Act(Action::Undo),
        ("/pass", "") => Command::Act(Action::Pass),
        ("/points", _) => Command::Act(parse_points(rest).ok_or(Refusal::NoSuchTeam)?),
        _ => Command::Act(parse_action(flow, typed)?),
    })
}

/// `Red Kites 12`
fn parse_points(text: &str) -> Option<Action> {
    let (team, points) = text.rsplit_once(' ')?;
    Some(Action::SetPoints { team: team.trim().to_owned(), points: points.parse().ok()? })
}

/// Reads an answer to the flow's prompt.
fn parse_action(flow: &Flow, typed: &str) -> Result<Action, Refusal> {
    let prompt = flow.prompt().ok_or(Refusal::NotNow)?;
    let lower = typed.to_lowercase();
    let could_be_word = flow.view().board.is_some_and(|board| board.slots.len() == typed.len());
    Ok(match (prompt, lower.as_str()) {
        (Prompt::Secret, _) => {
            let (word, clue) = split_off_clue(typed, flow.letters());
            let clue = Some(clue.trim()).filter(|clue| !clue.is_empty());
            Action::Secret { word: word.to_owned(), clue: clue.map(str::to_owned) }
        }
        (Prompt::PlayersWord | Prompt::NextRound | Prompt::Copy, "") => Action::Continue,
        (Prompt::PlayersWord, "stop") if !could_be_word => Action::Stop,
        (Prompt::PlayersWord, "undo") if !could_be_word => Action::Undo,
        (Prompt::PlayersWord, _) => Action::PlayersWord(typed.to_owned()),
        (_, "stop") if prompt != Prompt::PlayAgain => Action::Stop,
        (Prompt::PlayAgain | Prompt::Practise | Prompt::GoOn, _) => {
            if parse_yes_or_no(typed).ok_or(Refusal::NotYesOrNo)? {
                Action::Yes
            } else {
                Action::No
            }
        }
        (Prompt::NextRound, _) => return Err(Refusal::NotNow),
        (Prompt::Guess | Prompt::Spell, "?") => Action::Help,
        (Prompt::Guess | Prompt::Spell | Prompt::Copy, _) => Action::Guess(typed.to_owned()),
        (Prompt::Length | Prompt::Answer, "undo") => Action::Undo,
        (Prompt::Length, _) => Action::Length(typed.parse().map_err(|_| Refusal::NotALength)?),
        (Prompt::Answer, _) => Action::Answer(
            parse_answer(&flow.letters().compose(&lower)).ok_or(Refusal::NotAnAnswer)?,
        ),
    })
}

/// The two sides of `otter: it swims`. In German, the colon of `Ka:se` is part of a letter.
fn split_off_clue(typed: &str, letters: Letters) -> (&str, &str) {
    let is_in_letter = |colon: usize| {
        let (so_far, rest) = typed.split_at(colon + 1);
        !letters.compose(so_far).ends_with(':') && !rest.starts_with(char::is_whitespace)
    };
    let colon =
        typed.match_indices(':').map(|(colon, _)| colon).find(|&colon| !is_in_letter(colon));
    colon.map_or((typed, ""), |colon| (&typed[..colon], &typed[colon + 1..]))
}

/// `no`, positions such as `2 5`, or a pattern such as `_e__e`.
fn parse_answer(typed: &str) -> Option<Answer> {
    let yes_or_no = parse_yes_or_no(typed);
    if typed == "no" || yes_or_no == Some(false) {
        return Some(Answer::Positions(Vec::new()));
    }
    if typed == "yes" || yes_or_no.is_some() {
        return None;
    }
    if typed.starts_with(|c: char| c.is_ascii_digit()) {
        let numbers = typed.split([' ', ',']).filter(|number| !number.is_empty());
        let positions = numbers.map(|number| number.parse().ok());
        return positions.collect::<Option<_>>().map(Answer::Positions);
    }
    let slot = |c: char| if c == '_' { Some(None) } else { c.is_alphabetic().then_some(Some(c)) };
    let pattern: Vec<Option<char>> =
        typed.chars().filter(|&c| c != ' ').map(slot).collect::<Option<_>>()?;
    (pattern.len() >= *LENGTHS.start()).then_some(Answer::Pattern(pattern))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hangman::game::testing::rng;
    use crate::hangman::game::{Dealer, Rules, Solver};

    /// A reverse game in which the program has one life, after these lines.
    fn reversed(lines: &[&str]) -> Flow {
        let solver = Solver::knowing('a'..='d', &[("abba", 1)]);
        let (mut flow, _) =
            Flow::start(Rules { lives: 1, ..Rules::default() }, Dealer::reverse(solver, rng()));
        for line in lines {
            flow.act(parse_action(&flow, line).unwrap()).unwrap();
        }
        flow
    }

    #[test]
    fn after_a_loss_stop_and_undo_are_words_only_at_their_own_length() {
        for (lines, next) in [
            (["3", "no", "undo"], Some(Prompt::Answer)),
            (["3", "no", "stop"], None),
            (["4", "no", "stop"], Some(Prompt::PlayAgain)),
        ] {
            assert_eq!(reversed(&lines).prompt(), next, "{lines:?}");
        }
    }

    #[test]
    fn an_answer_is_positions_a_pattern_or_no() {
        assert_eq!(parse(&reversed(&[]), "four"), Err(Refusal::NotALength));
        let flow = reversed(&["4"]);
        let answer = |answer| Ok(Command::Act(Action::Answer(answer)));
        assert_eq!(parse(&flow, "2, 4"), answer(Answer::Positions(vec![2, 4])));
        assert_eq!(
            parse(&flow, "A _ _ a"),
            answer(Answer::Pattern(vec![Some('a'), None, None, Some('a')]))
        );
        for typed in ["", "y", "yes", "1 x", "_!"] {
            assert_eq!(parse(&flow, typed), Err(Refusal::NotAnAnswer), "{typed}");
        }
    }

    #[test]
    fn a_colon_that_types_an_umlaut_starts_no_clue() {
        let german = Letters::of("de").unwrap();
        for (typed, word, clue) in [
            ("Ka:se", "Ka:se", ""),
            ("Menu:", "Menu:", ""),
            ("Tu:r: geht auf", "Tu:r", " geht auf"),
            ("Menu:: Liste", "Menu:", " Liste"),
            ("Auto: es fährt", "Auto", " es fährt"),
            ("Otter:schwimmt", "Otter", "schwimmt"),
        ] {
            assert_eq!(split_off_clue(typed, german), (word, clue));
        }
        assert_eq!(split_off_clue("sofa:soft", Letters::default()), ("sofa", "soft"));
    }
}
