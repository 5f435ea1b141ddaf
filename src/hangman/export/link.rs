//! A lesson inside an address. page/web/site/link.js reads it.
//!
//! A link is stored data: every later site must play it. docs/homework.md has the format.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::DeflateEncoder;

use crate::hangman::settings::Site;

/// Google Classroom takes no more characters.
pub const LONGEST_LINK: usize = 2000;
/// The site unpacks no more.
const MOST_BYTES: usize = 100_000;
const VERSION: u8 = 1;

/// `None` if the lesson is too long for a link.
pub fn link(site: &Site, lesson: &str) -> Option<String> {
    let link = format!("{}#{}", site.player(), fragment(lesson)?);
    (link.len() <= LONGEST_LINK).then_some(link)
}

/// What follows the `#`. The checksum comes last, as chat programs drop a final `-` or `_`.
pub fn fragment(lesson: &str) -> Option<String> {
    if lesson.len() > MOST_BYTES {
        return None;
    }
    let mut packed = Vec::new();
    DeflateEncoder::new(lesson.as_bytes(), Compression::best()).read_to_end(&mut packed).ok()?;
    let checked = format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(packed));
    Some(format!("{checked}.{:08x}", crc32fast::hash(checked.as_bytes())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_link_is_made_that_the_site_would_refuse_to_unpack() {
        let site = Site::parse("https://school.example").unwrap();
        assert!(link(&site, &"a".repeat(MOST_BYTES)).is_some());
        assert!(link(&site, &"a".repeat(MOST_BYTES + 1)).is_none());
    }
}
