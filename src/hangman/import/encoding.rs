//! From bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// How many bytes the encoding is guessed from, after the first that is not ASCII.
const SAMPLE: usize = 64 * 1024;

/// The text of a file, however an editor saved it. Bytes that make no sense become U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    guess(bytes, None).decode(bytes).0
}

/// The likeliest encoding. `country` is the internet domain of the language's main country.
pub fn guess(bytes: &[u8], country: Option<&str>) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(country.map(str::as_bytes), Utf8Detection::Allow)
}
