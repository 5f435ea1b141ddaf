//! Adding up the results of a class, by pupil and by word.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use unicode_normalization::char::is_combining_mark;

use super::format::{stable, stable_chars};
use super::result::{Answer, Outcome, PupilResult};

/// All the results of one homework.
pub struct ClassResults<'a> {
    pub title: &'a str,
    /// By name. Those with none come last.
    pub pupils: Vec<Pupil<'a>>,
    pub word_count: usize,
    /// Those that anybody played, the hardest first.
    pub words: Vec<WordResults<'a>>,
}

pub struct Pupil<'a> {
    /// Each name under which this work was handed in. Mostly there is one.
    pub names: Vec<&'a str>,
    /// The latest.
    pub result: &'a PupilResult,
}

pub struct WordResults<'a> {
    pub word: &'a str,
    /// Of those who played it, by their place in [`ClassResults::pupils`].
    pub answers: BTreeMap<usize, &'a Answer>,
    /// How many pupils missed it.
    pub missed: usize,
    /// How many bought letters, and won.
    pub with_help: usize,
    /// Each with how many pupils wrote it, the commonest first.
    pub wrong_spellings: Vec<(&'a str, usize)>,
}

impl<'a> ClassResults<'a> {
    /// One for each homework, by title.
    pub(super) fn of_each_homework(results: &'a [PupilResult]) -> Vec<Self> {
        let homework = |result: &&'a PupilResult| (&result.homework_id, result.word_count);
        let mut all: Vec<Self> = groups(results, homework).map(|group| Self::new(&group)).collect();
        all.sort_by_cached_key(|class| sort_key(class.title));
        all
    }

    fn new(results: &[&'a PupilResult]) -> Self {
        let by_pupil = groups(results.iter().copied(), |result| &result.pupil_id);
        let mut pupils: Vec<Pupil> = by_pupil.filter_map(|group| Pupil::new(&group)).collect();
        pupils.sort_by_cached_key(|pupil| (pupil.names.is_empty(), pupil.sort_key()));

        let mut words = WordResults::of_each_word(&pupils);
        words.sort_by_cached_key(|word| {
            let misspelt: usize = word.wrong_spellings.iter().map(|(_, count)| count).sum();
            (Reverse((word.missed, word.with_help, misspelt)), sort_key(word.word))
        });
        Self {
            title: commonest(results.iter().map(|result| result.title.as_str())),
            pupils,
            word_count: results.first().map_or(0, |result| result.word_count),
            words,
        }
    }

    /// The names that have several rows: two pupils may share one, or a pupil used two devices.
    pub fn repeated_names(&self) -> impl Iterator<Item = &'a str> {
        let rows = self.pupils.chunk_by(|one, other| one.sort_key() == other.sort_key());
        rows.filter_map(|rows| rows.get(1)?.names.first().copied())
    }
}

impl<'a> Pupil<'a> {
    fn new(results: &[&'a PupilResult]) -> Option<Self> {
        let result = results.iter().copied().max_by_key(|result| result.work_done())?;
        let names = results.iter().map(|result| result.name.as_str());
        let names = groups(names.filter(|name| !name.is_empty()), |name| sort_key(name));
        Some(Self { names: names.map(commonest).collect(), result })
    }

    fn sort_key(&self) -> String {
        sort_key(&self.names.concat())
    }
}

impl<'a> WordResults<'a> {
    /// One for each word that anybody played.
    fn of_each_word(pupils: &[Pupil<'a>]) -> Vec<Self> {
        let answers = pupils
            .iter()
            .enumerate()
            .flat_map(|(row, pupil)| pupil.result.answers.iter().map(move |answer| (row, answer)));
        let mut words = Vec::new();
        for alike in groups(answers, |(_, answer)| stable(&answer.word)) {
            // If one pupil has two of them, they are different words, such as `its` and `it's`.
            let are_several = alike.windows(2).any(|pair| pair[0].0 == pair[1].0);
            let exact = |answer: &Answer| are_several.then(|| answer.word.replace('’', "'"));
            let same = groups(alike, |(_, answer)| exact(answer));
            words.extend(same.map(|answers| Self::new(answers.into_iter().collect())));
        }
        words
    }

    fn new(answers: BTreeMap<usize, &'a Answer>) -> Self {
        let all = || answers.values().copied();
        let count = |outcome| all().filter(|answer| answer.outcome == outcome).count();
        let spellings = all().flat_map(|answer| &answer.wrong_spellings);
        Self {
            word: commonest(all().map(|answer| answer.word.as_str())),
            missed: count(Outcome::Missed),
            with_help: count(Outcome::WithHelp),
            wrong_spellings: counted(spellings.map(String::as_str)),
            answers,
        }
    }
}

/// The items that share a key, in the order of the keys.
fn groups<T, Key: Ord>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> Key,
) -> impl Iterator<Item = Vec<T>> {
    let mut groups: BTreeMap<Key, Vec<T>> = BTreeMap::new();
    for item in items {
        groups.entry(key(&item)).or_default().push(item);
    }
    groups.into_values()
}

/// Each different text with how often it comes, the commonest first.
fn counted<'a>(texts: impl IntoIterator<Item = &'a str>) -> Vec<(&'a str, usize)> {
    let same = groups(texts, |&text| text);
    let mut counts: Vec<_> = same.map(|texts| (texts[0], texts.len())).collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

/// A wrapped line or a smart quote may have changed one copy of a text, but hardly most of them.
fn commonest<'a>(copies: impl IntoIterator<Item = &'a str>) -> &'a str {
    counted(copies).first().map_or("", |(text, _)| text)
}

/// Without capitals, spaces and accents, so that Émile comes before Zoe.
fn sort_key(text: &str) -> String {
    stable_chars(text).filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
}
