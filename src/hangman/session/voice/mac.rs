//! Choosing a Mac's voice. `say` takes a voice's name and no language, and with a name that it
//! does not know it may use its default voice.

use std::io;
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use crate::hangman::game::Letters;

/// One line of the listing: `Eddy (German (Germany)) de_DE    # Hallo! Ich heiße Eddy.`
struct Listed<'a> {
    name: &'a str,
    language: &'a str,
    country: &'a str,
}

impl Listed<'_> {
    fn first_name(&self) -> &str {
        self.name.split(" (").next().unwrap_or(self.name)
    }
}

/// The listing of the voices that are installed. It is slow to make, so it is asked for once.
pub fn voices() -> io::Result<&'static str> {
    static LISTING: OnceLock<String> = OnceLock::new();
    if let Some(listing) = LISTING.get() {
        return Ok(listing);
    }
    let output = Command::new("say").args(["-v", "?"]).stdin(Stdio::null()).output()?;
    Ok(LISTING.get_or_init(|| String::from_utf8_lossy(&output.stdout).into_owned()))
}

/// The name of the voice in `listing` that a learner of `language` should hear.
pub fn best_voice<'a>(listing: &'a str, language: &str) -> Option<&'a str> {
    let all: Vec<Listed> = listing.lines().filter_map(parse).collect();
    // The joke voices, such as Bubbles, are all American. So English is British here.
    let main_country = Letters::of(language).and_then(Letters::country).unwrap_or("gb");
    let faults = |voice: &&Listed| {
        let is_basic = !voice.name.contains("(Premium)") && !voice.name.contains("(Enhanced)");
        // One name for many languages is a robot's voice.
        let is_robot = all
            .iter()
            .any(|other| other.first_name() == voice.first_name() && other.language != language);
        let is_abroad = !voice.country.eq_ignore_ascii_case(main_country);
        (is_basic, is_robot, is_abroad, voice.country == "US")
    };
    let fitting = all.iter().filter(|voice| voice.language == language);
    Some(fitting.min_by_key(faults)?.name)
}

fn parse(line: &str) -> Option<Listed<'_>> {
    let (name, locale) = line.split_once('#')?.0.trim_end().rsplit_once(' ')?;
    let (language, country) = locale.split_once(['_', '-']).unwrap_or((locale, ""));
    Some(Listed { name: name.trim_end(), language, country })
}
