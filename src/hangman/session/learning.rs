//! With a progress file: which words a day brings, and in which order.

use std::collections::HashMap;

use chrono::NaiveDate;
use rand::seq::SliceRandom;

use super::progress::ProgressFile;
use super::source::Selection;
use crate::hangman::game::Standing;
use crate::hangman::settings::Settings;
use crate::rng;

/// Past this box, a noun is asked with its article.
const LAST_BOX_WITHOUT_ARTICLE: usize = 2;

/// The words of a selection in the order of their need, as indices in its list.
#[derive(Default)]
pub struct Plan {
    pub due: Vec<usize>,
    /// With `--spell`, only those that the day has room for, the first to be taught first.
    pub new: Vec<usize>,
    pub later: Vec<usize>,
    /// How far the learner has come with each word that is not new, by how it is written.
    pub standings: HashMap<String, Standing>,
}

impl Plan {
    pub fn new(
        file: &ProgressFile,
        selection: &Selection,
        settings: &Settings,
        day: NaiveDate,
    ) -> Self {
        let mut plan = Self::default();
        for (index, card) in file.cards(selection, &settings.words) {
            let Some(card) = card else {
                plan.new.push(index);
                continue;
            };
            let stage = if card.due <= day { &mut plan.due } else { &mut plan.later };
            stage.push(index);
            let is_well_known = card.box_number > LAST_BOX_WITHOUT_ARTICLE;
            let standing = if is_well_known { Standing::WellKnown } else { Standing::Met };
            plan.standings.insert(selection.list.entries()[index].word().to_string(), standing);
        }
        if let Some(most) = settings.new_words_a_day() {
            if settings.words.file.is_none() {
                sort_by_usefulness(&mut plan.new, selection, settings.seed);
            }
            plan.new.truncate(most.saturating_sub(file.count_new_on(day)));
        }
        plan
    }
}

/// Beginner words by their rank, then everyday ones, and then the rest. Those come by chance.
fn sort_by_usefulness(
    indices: &mut [usize],
    Selection { list, .. }: &Selection,
    seed: Option<u64>,
) {
    indices.shuffle(&mut rng::seeded(seed));
    indices.sort_by_cached_key(|&index| {
        let entry = &list.entries()[index];
        let vocabulary = entry.vocabulary().map_or(usize::MAX, |level| level as usize);
        (vocabulary, list.rank(entry))
    });
}
