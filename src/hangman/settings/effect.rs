//! Which settings have an effect beside the others.

use super::chosen::Settings;
use super::options;
use crate::hangman::error::Error;

impl Settings {
    /// These settings, without those that would have no effect. The menu keeps those for later.
    pub fn in_effect(&self) -> Self {
        let mut settings = self.clone();
        for setting in options::all() {
            if !setting.applies_to(&settings) || (setting.details.check)(&settings).is_err() {
                (setting.field)(&mut settings).clear();
            }
        }
        settings
    }

    /// Refuses what [`Self::in_effect`] would drop. The parser has checked the way to play already.
    pub(super) fn check(&self) -> Result<(), Error> {
        for setting in options::all().filter(|setting| setting.is_given(self)) {
            if let Some(needed) = setting.details.needs
                && !needed.is_given(self)
            {
                return Err(Error::Needs { option: setting.name, needed: needed.name });
            }
            (setting.details.check)(self)?;
        }
        Ok(())
    }
}
