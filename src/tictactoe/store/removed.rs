//! Remembers which accounts were removed, without keeping their addresses.

use std::collections::BTreeSet;

use ring::digest::{SHA256, digest};

/// The rows of the table `removed`: the accounts that no sync may bring back.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Removed(BTreeSet<String>);

impl Removed {
    /// Stores from before 0.4.0 have the key itself.
    pub fn contains(&self, email_key: &str) -> bool {
        self.0.contains(&fingerprint(email_key)) || self.0.contains(email_key)
    }
}

impl FromIterator<String> for Removed {
    fn from_iter<Rows: IntoIterator<Item = String>>(rows: Rows) -> Self {
        Self(rows.into_iter().collect())
    }
}

/// The key's SHA-256, in hexadecimal.
pub fn fingerprint(email_key: &str) -> String {
    let hash = digest(&SHA256, email_key.as_bytes());
    let digits: Vec<String> = hash.as_ref().iter().map(|byte| format!("{byte:02x}")).collect();
    digits.concat()
}
