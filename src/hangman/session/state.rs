//! A run of the game, as a front end sees it.

use std::task::Poll;

use chrono::Days;

use super::dealing::{self, DealerKey, today};
use super::learning::Plan;
use super::records::Records;
use super::report::Report;
use super::source::{Selection, Source};
use super::voice::Voice;
use crate::hangman::error::Error;
use crate::hangman::game::{Action, Dealer, Event, Flow, Prompt, Refusal, Topic, Words, article};
use crate::hangman::import::Loaded;
use crate::hangman::settings::{Picture, Settings, Speak, WordChoice};
use crate::hangman::wording::DisplayOptions;

pub struct Session {
    flow: Flow,
    /// Also what the way to play has no use for, so that trying another one loses no setting.
    wanted: Settings,
    source: Source,
    /// How often a list has been read.
    list_version: usize,
    /// The key of each of the flow's dealers.
    dealers: Vec<DealerKey>,
    records: Records,
    voice: Voice,
    /// The word of the last round that ended, or the one that is being taught.
    last_word: Option<String>,
    reports: Vec<Report>,
}

impl Session {
    /// Starts the first round, and gives its events.
    pub fn start(settings: Settings) -> Result<(Self, Vec<Event>), Error> {
        let source = Source::open(&settings.words)?;
        Self::start_with(settings, source)
    }

    /// The same, with a list that has been read already.
    pub fn start_with(settings: Settings, source: Source) -> Result<(Self, Vec<Event>), Error> {
        let mut records = Records::default();
        let dealer = prepare(&settings, &source, &mut records)?;
        let (flow, events) = Flow::start(dealing::rules(&settings, 0), dealer);
        let mut session = Self {
            flow,
            dealers: vec![DealerKey::new(&settings, 0)],
            wanted: settings,
            source,
            list_version: 0,
            records,
            voice: Voice::default(),
            last_word: None,
            reports: Vec::new(),
        };
        session.report_due_today();
        session.react(&events);
        Ok((session, events))
    }

    pub fn flow(&self) -> &Flow {
        &self.flow
    }

    pub fn wanted(&self) -> &Settings {
        &self.wanted
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    /// The player's own word list, if one is open.
    pub fn file(&self) -> Option<&Loaded> {
        self.source.file.as_ref()
    }

    /// The words that the present round is from. Those that are wanted may wait for the next.
    pub fn words_in_play(&self) -> &WordChoice {
        &self.dealers[self.flow.rules().dealer].words
    }

    /// The topics of the list that is wanted.
    pub fn topics(&self) -> Vec<Topic> {
        let Ok(list) = self.source.list(&self.wanted.words) else { return Vec::new() };
        let topic = |name: &str| Topic { name: name.to_owned(), language: list.language() };
        list.topics().into_iter().map(topic).collect()
    }

    /// The picture and `--instant` change no rule, so they need not wait for the next round.
    pub fn display(&self) -> DisplayOptions {
        let mode = self.flow.rules().mode;
        let settings = self.settings_in_play();
        DisplayOptions {
            mode,
            is_instant: settings.instant,
            is_spelling: self.flow.rules().spelling.is_some(),
            is_lowercase: false,
            has_balloons: settings.picture() == Picture::Balloons,
        }
    }

    /// What is wanted, as far as it has an effect in the present round's way to play.
    pub fn settings_in_play(&self) -> Settings {
        Settings { mode: self.flow.rules().mode, ..self.wanted.clone() }.in_effect()
    }

    /// Refuses a spelling game in which a word would have to be shown and then covered.
    pub fn check_nothing_needs_cover(&self) -> Result<(), Error> {
        if self.flow.rules().spelling.is_none_or(|spelling| spelling.is_dictated) {
            return Ok(());
        }
        let words = &self.wanted.words;
        let Selection { list, indices } = self.source.select(words, self.wanted.level_to_play())?;
        match indices.into_iter().map(|index| list.secret(index)).find(|secret| !secret.has_clue())
        {
            Some(secret) => Err(Error::CannotCover(secret.word.written().to_owned())),
            None => Ok(()),
        }
    }

    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let events = self.flow.act(action)?;
        self.react(&events);
        Ok(events)
    }

    /// What has happened to the files and the voice since this was last called.
    pub fn take_reports(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.reports)
    }

    /// Changes the settings, by the rule of [`Flow::change`]. After an error, nothing has changed.
    pub fn change(&mut self, wanted: Settings) -> Result<Vec<Event>, Error> {
        let language = &wanted.words.language;
        let source = if *language == self.wanted.words.language {
            self.source.clone()
        } else {
            self.source.in_language(language.as_deref())?
        };
        self.apply(wanted, source, self.list_version)
    }

    /// Like [`Self::change`], with a list that has just been read.
    pub fn change_list(&mut self, wanted: Settings, source: Source) -> Result<Vec<Event>, Error> {
        self.apply(wanted, source, self.list_version + 1)
    }

    /// The word that may be heard now: the one in play for dictation, and otherwise the last one.
    pub fn word_to_say(&self) -> Option<&str> {
        match self.settings_in_play().speak? {
            Speak::Before if self.flow.prompt() != Some(Prompt::Copy) => {
                self.flow.secret().map(|secret| secret.word.written())
            }
            _ => self.last_word.as_deref(),
        }
    }

    /// Says [`Self::word_to_say`] again, more slowly.
    pub fn say_word(&mut self) {
        let said = match self.word_to_say().map(str::to_owned) {
            Some(word) => self.voice.repeat(&word, &self.source, &self.wanted.words),
            None => Err(Error::NothingToSay),
        };
        self.report(said);
    }

    /// What the voice has to tell, once it has ended. A front end asks again while this is pending.
    pub fn poll_voice(&mut self) -> Poll<Option<Report>> {
        self.voice.poll().map(|said| said.err().map(Report::Failed))
    }

    /// Closes the files, and says what became of them.
    pub fn finish(mut self) -> Vec<Report> {
        let mut reports = self.records.close();
        reports.extend(self.voice.finish().err().map(Report::Failed));
        let due = self.due_and_new(1);
        reports.extend(due.map(|(due, _)| Report::DueTomorrow(due)));
        reports
    }

    fn apply(
        &mut self,
        wanted: Settings,
        source: Source,
        list_version: usize,
    ) -> Result<Vec<Event>, Error> {
        let settings = wanted.in_effect();
        let new_dealer = prepare(&settings, &source, &mut self.records)?;
        let key = DealerKey::new(&settings, list_version);
        // A learner who comes back to some words gets a new plan: others may have filled the day.
        let is_replanned = settings.new_words_a_day().is_some()
            && key != DealerKey::new(&self.wanted.in_effect(), self.list_version);
        let known = self.dealers.iter().rposition(|known| *known == key).filter(|_| !is_replanned);
        let dealer = known.unwrap_or(self.dealers.len());
        self.wanted = wanted;
        self.source = source;
        self.list_version = list_version;
        if known.is_none() {
            self.dealers.push(key);
            self.flow.add_dealer(new_dealer);
            self.report_due_today();
        }
        let saved = self.records.save_misses(settings.save_missed.as_deref(), self.flow.missed());
        self.report(saved);
        let events = self.flow.change(dealing::rules(&settings, dealer));
        self.react(&events);
        Ok(events)
    }

    /// Does for each event what the flow cannot.
    fn react(&mut self, events: &[Event]) {
        for event in events {
            match event {
                Event::Dealt { .. } => self.say_word_if(Speak::Before),
                Event::Asked(_) => {
                    // The last word may be this one, which must not be heard now.
                    self.last_word = None;
                    self.say_word_if(Speak::Before);
                }
                Event::NewWord { word, .. } => {
                    let articles = self.flow.secret().map(article::definite).unwrap_or_default();
                    let article = articles.into_iter().next().unwrap_or_default();
                    self.last_word = Some(article + word.written());
                    self.say_word_if(self.wanted.speak.unwrap_or(Speak::Before));
                }
                Event::Revealed(word) => {
                    self.last_word = Some(word.written().to_owned());
                    self.say_word_if(Speak::After);
                }
                Event::Counted(result) => {
                    let is_lesson = self.flow.rules().rounds.is_some() || result.is_practice;
                    let path = self.wanted.save_missed.as_deref().filter(|_| is_lesson);
                    let saved = self.records.save_miss(path, result);
                    self.report(saved);
                    let words = self.words_in_play().clone();
                    let settings = Settings { words, ..self.settings_in_play() };
                    let saved = self.records.save_progress(&settings, result);
                    self.report(saved);
                }
                Event::Uncounted => {
                    self.last_word = None;
                    let undone = self.records.undo();
                    self.report(undone);
                }
                _ => {}
            }
        }
    }

    fn say_word_if(&mut self, when: Speak) {
        if self.wanted.speak == Some(when)
            && let Some(word) = self.word_to_say().map(str::to_owned)
        {
            let said = self.voice.say(&word, &self.source, &self.wanted.words);
            self.report(said);
        }
    }

    fn report(&mut self, outcome: Result<(), Error>) {
        self.reports.extend(outcome.err().map(Report::Failed));
    }

    fn report_due_today(&mut self) {
        if let Some((due, new)) = self.due_and_new(0) {
            self.reports.push(Report::DueToday { due, new });
        }
    }

    /// With a progress file, how many of the wanted words are due so many days from now, and how
    /// many are new.
    fn due_and_new(&self, days: u64) -> Option<(usize, usize)> {
        self.wanted.progress.as_ref()?;
        let settings = self.wanted.in_effect();
        let file = self.records.progress(settings.progress.as_deref())?;
        let selection = self.source.select(&settings.words, settings.level_to_play()).ok()?;
        let day = today().checked_add_days(Days::new(days))?;
        let plan = Plan::new(file, &selection, &settings, day);
        Some((plan.due.len(), plan.new.len()))
    }
}

/// Makes sure that a game under `settings` can be played, and gives a dealer for it.
fn prepare(settings: &Settings, source: &Source, records: &mut Records) -> Result<Dealer, Error> {
    if settings.speak.is_some() {
        Voice::check(source, &settings.words)?;
    }
    records.open(settings)?;
    dealing::dealer(source, settings, records.progress(settings.progress.as_deref()))
}
