//! What is said under the word.

use super::state::{Remark, UiState, Way};
use crate::hangman::game::{Event, Phase, Prompt, Refusal, View};
use crate::hangman::session::{Report, Session};
use crate::hangman::wording;
use crate::i18n::{self, msg};
use crate::terminal::{Notice, Tone};

/// All that there is to say now.
pub fn notices(ui: &UiState, session: &Session, is_roomy: bool) -> Vec<Notice> {
    let display = session.display();
    // These come first, where they cannot be scrolled away.
    let mut notices = Vec::from_iter(ui.remark.as_ref().map(|remark| match remark {
        Remark::Refused(refusal, typed) => wording::refusal(refusal, typed, display),
        Remark::Copied => Tone::Good.on(msg!("hangman-copied")),
    }));
    notices.extend(ui.reports.iter().map(|report| {
        let tone = if matches!(report, Report::Failed(_)) { Tone::Bad } else { Tone::Plain };
        tone.on(report.to_string())
    }));
    notices.extend(match session.flow().view().phase {
        Phase::InRound => during_round(ui, session, is_roomy),
        _ => after_round(ui, session, is_roomy),
    });
    notices
}

fn during_round(ui: &UiState, session: &Session, is_roomy: bool) -> Vec<Notice> {
    let view = session.flow().view();
    let word = |event: &Event| wording::event(event, session.display());
    // Rows are few on a small screen, and a clue says more than its topic.
    let has_clue = view.hints.iter().any(|hint| matches!(hint, Event::Clue(_)));
    let is_left_out = |hint: &Event| !is_roomy && has_clue && matches!(hint, Event::Topic { .. });
    let hints = view.hints.iter().filter(|hint| !is_left_out(hint)).filter_map(word).collect();
    if ui.remark.is_some() {
        return hints;
    }
    let is_explained = ui.explained == Some(Way::of(view.rules));
    let news = ui.news.iter().filter(|event| is_news(event, is_explained)).filter_map(word);
    let advice = advice(ui, session, is_roomy);
    // Where the hints are the question, advice must not push them out of sight.
    let is_asking = matches!(session.flow().prompt(), Some(Prompt::Spell | Prompt::Copy));
    let rest = if is_asking && !is_roomy { [hints, advice] } else { [advice, hints] };
    news.chain(rest.into_iter().flatten()).collect()
}

fn after_round(ui: &UiState, session: &Session, is_roomy: bool) -> Vec<Notice> {
    let view = session.flow().view();
    let mut events = match &ui.remark {
        // The remark has the word beside the latest try at it.
        Some(Remark::Refused(Refusal::NotCopied(_), _)) => Vec::new(),
        remark => results(&view, is_roomy || remark.is_none(), is_roomy),
    };
    if let Some(copied @ Event::Copied { .. }) = ui.news.first() {
        events.insert(0, copied.clone());
    }
    let accents = wording::accents_hint(&session.flow().alphabet());
    let accents = accents.filter(|_| view.phase == Phase::Correcting);
    let said = events.iter().filter_map(|event| wording::event(event, session.display()));
    said.chain(accents.map(|hint| Tone::Accent.on(hint))).collect()
}

/// The line to share, once the word of the day has been played.
pub fn daily_line(session: &Session) -> Option<String> {
    let view = session.flow().view();
    let result = view.ending.iter().find(|event| matches!(event, Event::DailyResult(_)));
    let result = result.filter(|_| view.phase != Phase::InRound)?;
    Some(wording::event(result, session.display())?.text)
}

/// How the round ended, and the game. On a small screen, the game's result comes first.
fn results(view: &View, with_meaning: bool, is_roomy: bool) -> Vec<Event> {
    let is_compared = view.ending.iter().any(|event| matches!(event, Event::Compared(_)));
    let ending = view.ending.iter().filter(|event| match event {
        Event::Meaning(_) => with_meaning,
        // Rows are few, and the answer beside the word says all this.
        Event::Revealed(_) | Event::Found => !is_compared,
        _ => true,
    });
    let ending = ending.cloned();
    if is_roomy {
        return ending.chain(view.summary.iter().cloned()).collect();
    }
    let (winner, score): (Vec<Event>, Vec<Event>) =
        view.summary.iter().cloned().partition(|event| matches!(event, Event::MatchEnded(_)));
    let points = view.teams.filter(|_| view.phase.is_game_over()).cloned().map(Event::Points);
    winner.into_iter().chain(points).chain(score).chain(ending).collect()
}

/// Whether an event of the round in play is told here. The panels and the hints show the others.
fn is_news(event: &Event, is_explained: bool) -> bool {
    match event {
        Event::Dealt { .. } => is_explained,
        Event::Round(_)
        | Event::Points(_)
        | Event::Turn(_)
        | Event::FriendGuesses(_)
        | Event::NewWord { .. }
        | Event::Meaning(_)
        | Event::CameBack
        | Event::Asked(_)
        | Event::Topic { .. }
        | Event::Clue(_)
        | Event::Translation { .. }
        | Event::ProgramGuessed(_) => false,
        _ => true,
    }
}

/// Instructions and reminders, most of which go after the first guess.
fn advice(ui: &UiState, session: &Session, is_roomy: bool) -> Vec<Notice> {
    let flow = session.flow();
    let view = flow.view();
    let display = session.display();
    let mut advice = Vec::new();
    let prompt = flow.prompt().unwrap_or(Prompt::Guess);
    if ui.explained != Some(Way::of(view.rules)) && prompt != Prompt::Copy
        || prompt == Prompt::Secret
    {
        advice.push(Tone::Plain.on(wording::opening(display, prompt).replace('\n', " ")));
    }
    if ui.invites(session) {
        let invitation =
            if is_roomy { msg!("hangman-invitation") } else { msg!("hangman-invitation-short") };
        advice.push(Tone::Caution.on(invitation));
    }
    // One Enter too many in a lesson starts the next round, and must not lose the last word.
    // In spelling, though, that word may be the next one.
    let is_later_round = view.progress.is_some_and(|progress| progress.round > 1);
    if !view.has_moves && is_later_round && !display.is_spelling {
        advice.extend(view.ending.iter().find_map(|event| match event {
            Event::Revealed(word) => {
                Some(Tone::Plain.on(msg!("hangman-last-word", word = word.written())))
            }
            _ => None,
        }));
    }
    let typing_hint = match prompt {
        Prompt::Spell | Prompt::Copy => wording::accents_hint(&flow.alphabet()),
        _ if is_roomy || !view.has_moves => {
            wording::typing_hint(flow.letters(), display.is_instant)
        }
        _ => None,
    };
    advice.extend(typing_hint.map(|hint| Tone::Accent.on(hint)));
    if ui.explained.is_none() {
        advice.extend(i18n::system_language_hint().map(|hint| Tone::Accent.on(hint)));
    }
    advice
}
