//! From settings to the words that they allow, and to whoever will deal or guess them.

use super::error::Error;
use super::flow::{Dealer, Guesser};
use super::game::word::LENGTHS;
use super::import::{self, Loaded};
use super::mode::Mode;
use super::settings::{Settings, WordChoice};
use super::solver::Solver;
use super::words::{Deck, Filter, Language, Level, NoWord, Offset, Order, WordList};
use crate::rng;

/// How alike two topics must be for one to be offered for the other. clap uses the same measure.
const SIMILAR: f64 = 0.8;

/// Where the words come from.
#[derive(Clone)]
pub(super) struct Source {
    pub(super) language: Language,
    pub(super) file: Option<Loaded>,
}

impl Source {
    pub(super) fn open(words: &WordChoice) -> Result<Self, Error> {
        let language = Language::chosen(words.language.as_deref())?;
        let load = |path| import::load(path, &words.reading, language.letters());
        Ok(Self { file: words.file.as_deref().map(load).transpose()?, language })
    }

    /// The list that `words` plays from.
    pub(super) fn list(&self, words: &WordChoice) -> Result<WordList, Error> {
        match self.file.as_ref().filter(|_| words.file.is_some()) {
            Some(file) => Ok(file.list.clone()),
            None => Ok(self.language.words()?),
        }
    }

    /// The list, and the places in it of the words that are allowed. There is at least one.
    pub(super) fn select(
        &self,
        words: &WordChoice,
        level: Option<Level>,
    ) -> Result<(WordList, Vec<Offset>), Error> {
        let list = self.list(words)?;
        let min = words.min_length.unwrap_or(*LENGTHS.start());
        let lengths = min..=words.max_length.unwrap_or(usize::MAX);
        let filter =
            Filter { level, topic: words.topic.clone(), vocabulary: words.vocabulary, lengths };
        match filter.apply(&list, &self.language.proportions()?) {
            Ok(places) => Ok((list, places)),
            Err(cause) => Err(Error::NoWord {
                similar_topic: similar_topic(&cause),
                cause: Box::new(cause),
                notes: self.file.as_ref().map(Loaded::notes).unwrap_or_default(),
            }),
        }
    }

    /// Its generator starts from the seed, so the menu gives the same game as the command line.
    pub(super) fn guesser(&self, settings: &Settings) -> Result<Guesser, Error> {
        let rng = rng::seeded(settings.seed);
        let dealer = match settings.mode {
            Mode::Normal | Mode::Classic => Dealer::Fair(self.deck(settings)?),
            Mode::Evil => Dealer::Evil(self.deck(settings)?, None),
            Mode::Daily => {
                let today = jiff::ZonedDateTime::now().date();
                Dealer::Daily(
                    self.deck(settings)?,
                    today,
                    settings.level().unwrap_or(Level::Medium),
                )
            }
            Mode::Friend => Dealer::Friend(self.language.letters()),
            Mode::Reverse => return Ok(Guesser::program(Solver::new(&self.language)?, rng)),
        };
        Ok(Guesser::player(dealer, rng))
    }

    fn deck(&self, settings: &Settings) -> Result<Deck, Error> {
        let (list, places) = self.select(&settings.words, settings.level())?;
        if settings.clues && places.iter().all(|&place| list.entry(place).clue.is_empty()) {
            return Err(Error::NoClues);
        }
        let order = if settings.words.in_order { Order::AsListed } else { Order::Shuffled };
        Ok(Deck::new(list, places, order))
    }
}

fn similar_topic(cause: &NoWord) -> Option<String> {
    let NoWord::OfTopic { topic, topics } = cause else { return None };
    let scores = topics.iter().map(|known| (strsim::jaro(topic, known), known));
    let (score, best) = scores.max_by(|one, other| one.0.total_cmp(&other.0))?;
    (score > SIMILAR).then(|| best.clone())
}
