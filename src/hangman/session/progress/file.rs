//! The progress file. Each answer is applied to the file as it is at that moment.

use std::path::Path;

use chrono::NaiveDate;

use super::card::{Answer, Card};
use super::cards::{COLUMNS, Cards, Name};
use crate::hangman::error::{Error, RecordFault};
use crate::hangman::files;
use crate::hangman::game::Secret;
use crate::hangman::session::record_file::RecordFile;
use crate::hangman::session::source::Selection;
use crate::hangman::session::table::Table;
use crate::hangman::settings::WordChoice;
use crate::i18n::{self, ENGLISH};

pub struct ProgressFile {
    file: RecordFile,
    /// As they were when the file was last read or written.
    cards: Cards,
    /// What the file does not have yet, oldest first.
    unsaved: Vec<Step>,
    /// What this run has done to the file, oldest first.
    moves: Vec<Move>,
}

enum Step {
    Answer(Name, Answer),
    Undo(Move),
}

struct Move {
    name: Name,
    before: Option<Card>,
    after: Card,
}

impl ProgressFile {
    /// Writes nothing yet, but fails now if it could not.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let file = RecordFile::new(path, &COLUMNS);
        let mut opened =
            Self { file, cards: Cards::default(), unsaved: Vec::new(), moves: Vec::new() };
        opened.save()?;
        Ok(opened)
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// The index of each word that `words` has selected, with its card unless it is new.
    pub fn cards(
        &self,
        selection: &Selection,
        words: &WordChoice,
    ) -> impl Iterator<Item = (usize, Option<Card>)> {
        let language = self.language_of(words);
        let cards = selection.entries().map(move |entry| {
            self.cards.get(&Name {
                language: language.clone(),
                word: entry.word().to_string(),
                clue: entry.clue().to_string(),
                topic: entry.topic().to_string(),
            })
        });
        selection.indices.iter().copied().zip(cards)
    }

    /// How many words, of any list, were first played on this day.
    pub fn count_new_on(&self, day: NaiveDate) -> usize {
        self.cards.count_new_on(day)
    }

    /// Notes an answer to one of `words` for [`Self::save`].
    pub fn record(&mut self, secret: &Secret, words: &WordChoice, answer: Answer) {
        let name = Name {
            language: self.language_of(words),
            word: secret.word.written().to_owned(),
            clue: secret.clue.clone().unwrap_or_default(),
            topic: secret.topic.clone().map(|topic| topic.name).unwrap_or_default(),
        };
        self.unsaved.push(Step::Answer(name, answer));
    }

    /// Takes back the answer that was recorded last.
    pub fn undo(&mut self) {
        if self.unsaved.pop().is_none() {
            self.unsaved.extend(self.moves.pop().map(Step::Undo));
        }
    }

    /// Whether an answer is not in the file, or may no longer be.
    pub fn needs_saving(&self) -> bool {
        !self.unsaved.is_empty() || !self.moves.is_empty() && self.file.has_changed()
    }

    /// Brings the file and our cards up to date. What cannot be written now is tried again next time.
    pub fn save(&mut self) -> Result<(), Error> {
        let saved = self.file.change(|table| apply(table, &self.moves, &self.unsaved));
        let (cards, moves) =
            saved.map_err(|fault| Error::Progress { path: self.path().to_owned(), fault })?;
        self.cards = cards;
        self.moves.extend(moves);
        self.unsaved.clear();
        Ok(())
    }

    /// What the `Language` column says for these words.
    fn language_of(&self, words: &WordChoice) -> Option<String> {
        let is_this_file = |list: &Path| files::is_same_file(list, self.path());
        if words.language.is_some() || words.file.as_deref().is_some_and(is_this_file) {
            // Where this file is the list too, each row has its own language.
            return words.language.clone();
        }
        let folder = i18n::language_folder().and_then(|folder| folder.canonicalize().ok());
        let name = folder.as_deref().and_then(Path::file_name);
        Some(name.map_or(ENGLISH.to_owned(), |name| name.to_string_lossy().trim().to_lowercase()))
    }
}

/// Takes `steps` in the table. Gives its cards, and the moves that the answers made.
fn apply(
    table: &mut Table,
    earlier: &[Move],
    steps: &[Step],
) -> Result<(Cards, Vec<Move>), RecordFault> {
    let mut cards = Cards::read(table)?;
    // A spreadsheet that was opened before these moves may have saved its older copy over them.
    for Move { name, before, after } in earlier {
        if cards.get(name) == *before && *before != Some(*after) {
            cards.set(table, name, *after);
        }
    }
    let mut moves = Vec::new();
    for step in steps {
        match step {
            Step::Answer(name, answer) => {
                let before = cards.get(name);
                let after = Card::after(before, *answer);
                cards.set(table, name, after);
                moves.push(Move { name: name.clone(), before, after });
            }
            // Another game has moved the word since, and that stands.
            Step::Undo(Move { name, after, .. }) if cards.get(name) != Some(*after) => {}
            Step::Undo(Move { name, before: Some(card), .. }) => cards.set(table, name, *card),
            Step::Undo(Move { name, before: None, .. }) => cards.remove(table, name),
        }
    }
    if table.is_changed() {
        cards.rewrite_dates(table);
    }
    Ok((cards, moves))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::hangman::game::Recall;
    use crate::hangman::game::testing::word;

    const HEADER: &str = "Word,Clue,Topic,Box,Due\n";

    fn answer(file: &mut ProgressFile, text: &str, recall: Recall) -> Result<(), Error> {
        let answer = Answer {
            recall,
            day: NaiveDate::from_ymd_opt(2027, 1, 20).unwrap(),
            is_spelled: false,
        };
        file.record(&Secret::new(word(text), None), &WordChoice::default(), answer);
        file.save()
    }

    fn boxes(path: &Path) -> String {
        let table = Table::parse(&fs::read(path).unwrap(), &COLUMNS).unwrap();
        let cells = |row| [table.get(row, "Word"), table.get(row, "Box")];
        (0..table.row_count()).flat_map(cells).collect()
    }

    #[test]
    fn a_game_starts_from_the_box_in_the_file_and_undoes_only_its_own_move() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("me.csv");
        fs::write(&path, format!("{HEADER}ant,,,4,2027-01-01\nbee,,,2,2027-01-01")).unwrap();
        let [mut one, mut other] = [&path; 2].map(|path| ProgressFile::open(path).unwrap());
        answer(&mut one, "ant", Recall::Unknown).unwrap();
        answer(&mut other, "ant", Recall::Known).unwrap();
        answer(&mut one, "bee", Recall::Known).unwrap();
        assert_eq!(boxes(&path), "ant1bee3");
        one.undo();
        answer(&mut one, "bee", Recall::Known).unwrap();
        assert_eq!(boxes(&path), "ant1bee3");
        answer(&mut other, "bee", Recall::Unknown).unwrap();
        one.undo();
        one.save().unwrap();
        assert_eq!(boxes(&path), "ant1bee1");
    }

    #[test]
    fn answers_outlive_an_older_copy_and_a_file_that_cannot_be_read() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("me.csv");
        let older = format!("{HEADER}ant,,,2,14/01/2027\nbee,,,2,01/02/2027\n");
        fs::write(&path, &older).unwrap();
        let mut file = ProgressFile::open(&path).unwrap();
        answer(&mut file, "ant", Recall::Known).unwrap();
        assert!(fs::read_to_string(&path).unwrap().contains("2027-02-01 (Mon)"));

        fs::write(&path, "my essay").unwrap();
        assert!(answer(&mut file, "cat", Recall::Known).is_err());
        assert!(answer(&mut file, "dog", Recall::Known).is_err());
        file.undo();
        assert_eq!(fs::read_to_string(&path).unwrap(), "my essay");

        fs::write(&path, older.replace("bee,,,2", "bee,,,5")).unwrap();
        file.save().unwrap();
        assert_eq!(boxes(&path), "ant3bee5cat1");
    }
}
