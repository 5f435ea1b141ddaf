//! Typing any accent on an English keyboard: the plain letter, and then a sign.

use unicode_normalization::UnicodeNormalization;

/// The sign for each accent. An apostrophe or a comma would be part of too many words.
const SIGNS: [(char, char); 17] = [
    ('\u{301}', '/'),  // é
    ('\u{300}', '\\'), // è
    ('\u{302}', '^'),  // ê
    ('\u{308}', ':'),  // ë
    ('\u{303}', '~'),  // ñ
    ('\u{327}', ';'),  // ç
    ('\u{328}', ';'),  // ą
    ('\u{326}', ';'),  // ș
    ('\u{30a}', '*'),  // å
    ('\u{307}', '*'),  // ż
    ('\u{30c}', '<'),  // č
    ('\u{306}', '('),  // ă
    ('\u{304}', '='),  // ā
    ('\u{30b}', '%'),  // ő
    ('\u{323}', '_'),  // ạ
    ('\u{309}', '#'),  // ả
    ('\u{31b}', '+'),  // ơ
];

/// The letters that Unicode does not take apart.
const WHOLE_LETTERS: [(char, &str); 9] = [
    ('ß', "s+"),
    ('œ', "o+"),
    ('æ', "a+"),
    ('þ', "t+"),
    ('ð', "d+"),
    ('ø', "o|"),
    ('ł', "l|"),
    ('đ', "d|"),
    ('ı', "i|"),
];

/// What to type for a small Latin letter beyond a-z: `e/` for `é`.
pub fn keys_for(letter: char) -> Option<String> {
    if let Some((_, keys)) = WHOLE_LETTERS.iter().find(|(whole, _)| *whole == letter) {
        return Some((*keys).to_owned());
    }
    let sign = |mark| SIGNS.iter().find_map(|&(accent, sign)| (accent == mark).then_some(sign));
    let mut parts = letter.nfd();
    let plain = parts.next().filter(char::is_ascii_lowercase)?;
    std::iter::once(Some(plain)).chain(parts.map(sign)).collect()
}

/// Turns each of these keys into its letter, and into the capital if they begin with one.
pub fn compose(typed: &str, aids: impl IntoIterator<Item = (impl AsRef<str>, char)>) -> String {
    aids.into_iter().fold(typed.to_owned(), |text, (keys, letter)| {
        let capital = match letter {
            'ß' => 'ẞ',
            _ => letter.to_uppercase().next().unwrap_or(letter),
        };
        text.replace(keys.as_ref(), &letter.to_string())
            .replace(&keys.as_ref().to_ascii_uppercase(), &capital.to_string())
    })
}
