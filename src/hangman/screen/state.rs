//! What is on the screen besides the game itself, and how keys and clicks change it.

use crate::hangman::flow::{Action, Event, Flow, Prompt, Refusal};
use crate::hangman::game::round::Outcome;
use crate::hangman::mode::Mode;
use crate::hangman::session::Session;
use crate::hangman::wording;
use crate::hangman::words::typing_hint;
use crate::i18n::{self, msg};
use crate::terminal::{Arrow, Buttons, Field, Input, Notice, Tone};

/// What the player has asked for.
#[derive(Clone, Debug)]
pub(super) enum Request {
    /// A line, as line mode would have read it.
    Type(String),
    Act(Action),
    OpenMenu,
}

/// What a click does.
#[derive(Clone, Debug)]
pub(super) enum Button {
    Press(Input),
    Ask(Request),
}

impl From<Input> for Button {
    fn from(key: Input) -> Self {
        Self::Press(key)
    }
}

/// It holds events and not their words, so that a change of language shows at once.
#[derive(Default)]
pub(super) struct UiState {
    /// What the last move came to.
    news: Vec<Event>,
    /// How the last round ended, even if another has begun.
    pub(super) results: Vec<Event>,
    /// How earlier lessons and matches ended. Practice must not wipe out the lesson's score.
    pub(super) earlier_summaries: Vec<Event>,
    refusal: Option<(Refusal, String)>,
    /// The mode whose instructions have been read.
    explained: Option<Mode>,
    has_list_notes: bool,
    pub(super) field: Field,
    /// With `--instant`, whether Enter has opened the field.
    field_opened: bool,
    /// The first row shown of a word, or of news, that is too long for its space.
    pub(super) scroll: usize,
    /// After a win, the frame of the rescue.
    pub(super) rescue: Option<u8>,
    pub(super) buttons: Buttons<Button>,
}

impl UiState {
    pub(super) fn new(session: &Session) -> Self {
        let has_list_notes =
            session.file().is_some_and(|file| !file.is_ambiguous() && !file.notes().is_empty());
        Self { has_list_notes, ..Self::default() }
    }

    /// Whether a letter key is a whole answer.
    pub(super) fn takes_keys_at_once(&self, flow: &Flow) -> bool {
        let takes_letter =
            matches!(flow.prompt(), Some(Prompt::Guess | Prompt::PlayAgain | Prompt::Practise));
        flow.settings().instant && takes_letter && !self.field_opened
    }

    /// Otherwise Esc clears the field.
    pub(super) fn escape_opens_menu(&self) -> bool {
        self.field.is_empty() && !self.field_opened
    }

    /// Applies a key or a click, and gives the request that it completes.
    pub(super) fn edit(&mut self, input: &Input, flow: &Flow) -> Option<Request> {
        let prompt = flow.prompt();
        match input {
            Input::Interrupt => return Some(Request::Act(Action::Interrupt)),
            Input::Click(position) => {
                return match self.buttons.at(*position)? {
                    Button::Press(key) => self.edit(&key, flow),
                    Button::Ask(request) => Some(request),
                };
            }
            Input::Arrow(Arrow::Up) => self.scroll = self.scroll.saturating_sub(1),
            Input::Arrow(Arrow::Down) => self.scroll += 1,
            Input::Escape if self.escape_opens_menu() => {
                return Some(Request::OpenMenu);
            }
            Input::Enter if prompt.is_none() => return Some(Request::Act(Action::Quit)),
            _ if prompt.is_none() => {}
            Input::Char(key) if self.takes_keys_at_once(flow) => {
                return Some(Request::Type(key.to_string()));
            }
            Input::Enter if self.takes_keys_at_once(flow) => {
                self.field_opened = prompt == Some(Prompt::Guess);
            }
            _ => {
                let typed = self.field.edit(input);
                let stays_open = self.field_opened
                    && !matches!(input, Input::Enter | Input::Escape | Input::Clear);
                self.field_opened =
                    flow.settings().instant && (stays_open || !self.field.is_empty());
                // Enter once too often is no mistake, and must not push the news off the screen.
                let may_be_empty = matches!(prompt, Some(Prompt::NextRound | Prompt::PlayersWord));
                return typed.filter(|typed| may_be_empty || !typed.is_empty()).map(Request::Type);
            }
        }
        None
    }

    pub(super) fn refuse(&mut self, refusal: Refusal, typed: String) {
        self.refusal = Some((refusal, typed));
    }

    /// Takes in what an action came to.
    pub(super) fn show(&mut self, events: Vec<Event>, flow: &Flow) {
        (self.field, self.field_opened, self.refusal) = (Field::default(), false, None);
        let has = |is_it: fn(&Event) -> bool| events.iter().any(is_it);
        let ends_round = has(|event| {
            matches!(
                event,
                Event::Ended(_) | Event::GaveUp | Event::Stopped | Event::ProgramEnded(_)
            )
        });
        if has(Event::is_result) || has(|event| matches!(event, Event::Dealt { .. })) {
            self.scroll = 0;
        }
        if ends_round || flow.has_moves() {
            (self.explained, self.has_list_notes) = (Some(flow.settings().mode), false);
        }
        if ends_round {
            self.earlier_summaries.extend(self.results.drain(..).filter(Event::is_summary));
        }
        self.results.extend(events.iter().filter(|event| event.is_result()).cloned());
        if is_playing(flow) {
            (self.news, self.rescue) = (events, None);
        } else if ends_round {
            self.rescue = events.contains(&Event::Ended(Outcome::Won)).then_some(0);
            self.news.clone_from(&self.results);
        } else {
            self.news.extend(events);
        }
    }

    /// Takes in a change from the menu, with the events of the round that it started, if any.
    pub(super) fn show_change(&mut self, events: Option<Vec<Event>>, flow: &Flow) {
        self.has_list_notes = false;
        if let Some(events) = events {
            self.show(events, flow);
        }
    }

    /// The most important news of a round that is over, for the big letters.
    pub(super) fn headline(&self, flow: &Flow) -> Option<Notice> {
        let is_headline = |event: &&Event| {
            matches!(event, Event::Ended(_) | Event::Score { .. } | Event::MatchEnded(_))
        };
        let event = self.news.iter().rfind(is_headline).filter(|_| !is_playing(flow))?;
        wording::event(event, flow.settings())
    }

    /// All that is said under the word.
    pub(super) fn notices(&self, flow: &Flow, is_roomy: bool) -> Vec<Notice> {
        let settings = flow.settings();
        let word = |event: &Event| wording::event(event, settings);
        let refusal = (self.refusal.as_ref())
            .map(|(refusal, typed)| wording::refusal(refusal, typed, settings));
        let Some(prompt) = flow.prompt().filter(|_| is_playing(flow)) else {
            // A refusal comes first, where it cannot be scrolled away. The result stays under it.
            let has_room = is_roomy || refusal.is_none();
            let news =
                self.news.iter().filter(|event| has_room || !matches!(event, Event::Meaning(_)));
            return refusal.into_iter().chain(news.filter_map(word)).collect();
        };
        let mut notices = Vec::from_iter(refusal);
        if notices.is_empty() {
            let is_new = self.explained != Some(settings.mode);
            let news = self.news.iter().filter(|event| match event {
                Event::Dealt { .. } => !is_new,
                // The panels and the view hold these.
                Event::Round(_) | Event::Points(_) | Event::Turn(_) => false,
                _ => !matches!(event, Event::Clue(_) | Event::ProgramGuessed(_)),
            });
            notices.extend(news.filter_map(word));
            if is_new || prompt == Prompt::Secret {
                notices.push(Tone::Plain.on(wording::opening(settings, prompt).replace('\n', " ")));
            }
            notices.extend(self.reminders(flow, is_roomy));
        }
        notices.extend(flow.view().standing.as_ref().and_then(word));
        notices
    }

    fn reminders(&self, flow: &Flow, is_roomy: bool) -> impl Iterator<Item = Notice> {
        let is_start = !flow.has_moves();
        // One Enter too many in a lesson starts the next round, and must not lose the last word.
        let last_word = self.results.iter().find_map(|event| match event {
            Event::Revealed(word)
                if is_start && flow.view().progress.is_some_and(|at| at.round > 1) =>
            {
                Some(Tone::Plain.on(msg!("hangman-last-word", word = word.written())))
            }
            _ => None,
        });
        let typing =
            typing_hint(flow.letters(), flow.settings().instant).filter(|_| is_start || is_roomy);
        let language = self.explained.is_none().then(i18n::system_language_hint).flatten();
        let notes = self.has_list_notes.then(|| Tone::Caution.on(msg!("hangman-see-notes")));
        let hints = typing.into_iter().chain(language).map(|hint| Tone::Accent.on(hint));
        last_word.into_iter().chain(hints).chain(notes)
    }
}

/// Whether a round is in play, as against over.
pub(super) fn is_playing(flow: &Flow) -> bool {
    matches!(flow.prompt(), Some(Prompt::Secret | Prompt::Guess | Prompt::Length | Prompt::Answer))
}
