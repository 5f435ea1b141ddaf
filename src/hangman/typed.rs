//! Turning a typed line into an action, for both front ends.

use super::flow::{Action, Flow, Prompt, Refusal};
use super::game::Letters;
use super::game::word::LENGTHS;
use super::reverse::Answer;
use crate::terminal::parse_yes_or_no;

/// Reads a trimmed answer to the flow's prompt.
pub(super) fn parse(flow: &Flow, typed: &str) -> Result<Action, Refusal> {
    let prompt = flow.prompt().ok_or(Refusal::NotNow)?;
    let lower = typed.to_lowercase();
    let could_be_word = flow.view().board.is_some_and(|board| board.slots.len() == typed.len());
    Ok(match (prompt, lower.as_str()) {
        (Prompt::Secret, _) => {
            let (word, clue) = split_off_clue(typed, flow.letters());
            let clue = Some(clue.trim()).filter(|clue| !clue.is_empty());
            Action::Secret { word: word.to_owned(), clue: clue.map(str::to_owned) }
        }
        (Prompt::PlayersWord | Prompt::NextRound, "") => Action::Continue,
        (Prompt::PlayersWord, "stop") if !could_be_word => Action::Stop,
        (Prompt::PlayersWord, "undo") if !could_be_word => Action::Undo,
        (Prompt::PlayersWord, _) => Action::PlayersWord(typed.to_owned()),
        (_, "stop") if prompt != Prompt::PlayAgain => Action::Stop,
        (Prompt::PlayAgain | Prompt::Practise, _) => {
            if parse_yes_or_no(typed).ok_or(Refusal::NotYesOrNo)? {
                Action::Yes
            } else {
                Action::No
            }
        }
        (Prompt::NextRound, _) => return Err(Refusal::NotNow),
        (Prompt::Guess, "?") => Action::Help,
        (Prompt::Guess, _) => Action::Guess(typed.to_owned()),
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
