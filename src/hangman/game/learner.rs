//! What a learner knows of each word, which decides how it is asked.

use std::collections::HashSet;

use super::secret::Secret;

/// How far a learner has come with a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    /// It is taught before it is asked.
    New,
    #[default]
    Met,
    /// A noun is asked with its article.
    WellKnown,
}

/// The standing of each word when the run began, and the words that have been taught since.
pub struct Learner {
    standing: Box<dyn Fn(&Secret) -> Standing>,
    taught: HashSet<String>,
}

impl Learner {
    pub fn new(standing: impl Fn(&Secret) -> Standing + 'static) -> Self {
        Self { standing: Box::new(standing), taught: HashSet::new() }
    }

    pub fn standing(&self, secret: &Secret) -> Standing {
        match (self.standing)(secret) {
            Standing::New if self.taught.contains(secret.word.written()) => Standing::Met,
            standing => standing,
        }
    }

    pub fn learn(&mut self, secret: &Secret) {
        self.taught.insert(secret.word.written().to_owned());
    }
}
