//! The flow, with the files that it may not touch: the word list, and the list of missed words.

use super::error::Error;
use super::flow::{Action, Event, Flow, Refusal};
use super::import::Loaded;
use super::missed_file::{MissedFile, Saved};
use super::selection::Source;
use super::settings::{Rounds, Settings};
use super::words::Language;

pub(super) struct Session {
    flow: Flow,
    /// Also what the mode has no use for, so that trying another mode loses no setting.
    wanted: Settings,
    source: Source,
    /// Each file that has been named for missed words.
    missed_files: Vec<MissedFile>,
}

impl Session {
    /// Starts the first round, and gives its events.
    pub(super) fn start(settings: Settings) -> Result<(Self, Vec<Event>), Error> {
        let source = Source::open(&settings.words)?;
        let guesser = source.guesser(&settings)?;
        let missed_file = settings.save_missed.as_deref().map(MissedFile::reserve).transpose()?;
        let (flow, events) = Flow::start(settings.clone(), guesser);
        let missed_files = Vec::from_iter(missed_file);
        Ok((Self { flow, wanted: settings, source, missed_files }, events))
    }

    pub(super) fn flow(&self) -> &Flow {
        &self.flow
    }

    pub(super) fn wanted(&self) -> &Settings {
        &self.wanted
    }

    /// The player's own word list, if one is open.
    pub(super) fn file(&self) -> Option<&Loaded> {
        self.source.file.as_ref()
    }

    pub(super) fn topics(&self) -> Vec<String> {
        let list = self.source.list(&self.wanted.words);
        list.iter().flat_map(|list| list.topics()).map(str::to_owned).collect()
    }

    pub(super) fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let events = self.flow.act(action)?;
        self.save_missed();
        Ok(events)
    }

    /// Changes the settings as [`Flow::change`] does. After an error, nothing has changed.
    pub(super) fn change(&mut self, wanted: Settings) -> Result<Option<Vec<Event>>, Error> {
        let (old, new) = (&self.wanted.words, &wanted.words);
        let source = if new.language == old.language {
            self.source.clone()
        } else {
            let language = Language::chosen(new.language.as_deref())?;
            let file = self.file().map(|file| file.with_letters(language.letters())).transpose()?;
            Source { language, file }
        };
        self.change_to(wanted, source, false)
    }

    /// Like [`Self::change`], for a word list. Even the same one is read, as it may have been edited.
    pub(super) fn open_list(&mut self, wanted: Settings) -> Result<Option<Vec<Event>>, Error> {
        let source = Source::open(&wanted.words)?;
        self.change_to(wanted, source, true)
    }

    /// Swaps the word and the clue of the player's list.
    pub(super) fn swap_columns(&mut self) -> Result<Option<Vec<Event>>, Error> {
        let file = self.file().and_then(Loaded::swapped).ok_or(Error::CannotSwap)?;
        let mut wanted = self.wanted.clone();
        wanted.words.reading = file.options.clone();
        self.change_to(wanted, Source { file: Some(file), ..self.source.clone() }, false)
    }

    /// Closes each file of missed words, even if another fails.
    pub(super) fn finish(self) -> Vec<Result<Saved, Error>> {
        self.missed_files.into_iter().map(MissedFile::close).collect()
    }

    fn change_to(
        &mut self,
        wanted: Settings,
        source: Source,
        was_read_again: bool,
    ) -> Result<Option<Vec<Event>>, Error> {
        let (settings, before) = (wanted.clone().in_effect(), self.flow.next_settings());
        let repeats_lesson = settings.rounds == Some(Rounds::All) && self.flow.is_over();
        let needs_new_words =
            |old| was_read_again || repeats_lesson || settings.needs_other_words_than(old);
        // A change that is taken back before it starts must not lose the place in the list.
        let is_taken_back = needs_new_words(before) && !needs_new_words(self.flow.settings());
        let has_other_words = needs_new_words(before) && !is_taken_back;
        let needs_check = has_other_words || settings.clues && !before.clues;
        let guesser = needs_check.then(|| source.guesser(&settings)).transpose()?;
        if let Some(path) = &settings.save_missed
            && self.missed_files.iter().all(|file| file.path() != path)
        {
            self.missed_files.push(MissedFile::reserve(path)?);
        }
        (self.wanted, self.source) = (wanted, source);
        // The words of a lesson that has just ended can still be saved.
        if let Some(file) = named(&mut self.missed_files, &settings) {
            file.add(self.flow.missed());
        }
        if is_taken_back {
            self.flow.cancel_change();
        }
        Ok(self.flow.change(settings, guesser.filter(|_| has_other_words)))
    }

    /// Saves as soon as a word is missed, so that closing the window loses none.
    fn save_missed(&mut self) {
        for settings in [self.flow.settings(), self.flow.next_settings()] {
            if let Some(file) = named(&mut self.missed_files, settings) {
                file.add(self.flow.missed().last());
            }
        }
    }
}

fn named<'a>(files: &'a mut [MissedFile], settings: &Settings) -> Option<&'a mut MissedFile> {
    files.iter_mut().find(|file| Some(file.path()) == settings.save_missed.as_deref())
}
