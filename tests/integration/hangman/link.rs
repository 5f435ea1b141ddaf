//! `hangman link`, and the QR codes. tests/browser/homework plays the links.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::Value;

use super::export::{Folder, homework};

const SITE: &str = "--site https://a-school.example/hangman-games";
const CODE: &str = r#"<figure class="code">"#;

#[track_caller]
fn link(folder: &Folder, options: &str) -> String {
    let ran = folder.run(&format!("link {SITE} {options}"));
    assert_eq!((ran.status, ran.stderr.as_str(), ran.stdout.lines().count()), (Some(0), "", 1));
    ran.stdout.trim().to_owned()
}

fn lesson(link: &str) -> Value {
    let fragment = link.strip_prefix("https://a-school.example/hangman-games/play.html#").unwrap();
    let (checked, checksum) = fragment.rsplit_once('.').unwrap();
    assert_eq!(checksum, format!("{:08x}", crc32fast::hash(checked.as_bytes())));
    let packed = URL_SAFE_NO_PAD.decode(checked.strip_prefix("1.").unwrap()).unwrap();
    let mut json = String::new();
    flate2::read::DeflateDecoder::new(packed.as_slice()).read_to_string(&mut json).unwrap();
    serde_json::from_str(&json).unwrap()
}

#[test]
fn a_link_holds_the_lesson_of_the_page_of_that_name() {
    let folder = Folder::with("week.txt", "niño;boy\ngato;cat\nperro;dog\n");
    let options = "week.txt --language es --interface fr --spell --lives 4";
    folder.run(&format!("export week.html {options}")).mentions("week.html");
    let linked = lesson(&link(&folder, options));
    assert_eq!(linked["homework"], homework(&folder.read("week.html")));
    assert_eq!([&linked["interface"], &linked["alphabet"]], ["fr", "es"]);
}

#[test]
fn the_title_is_given_or_follows_from_the_words() {
    let title = |options| lesson(&link(&Folder::new(), options))["homework"]["title"].clone();
    assert_eq!(title("--rounds 1 --title Monday"), "Monday");
    assert_eq!(title("--rounds 1 --topic food --topic home"), "food, home");
    assert_eq!(title("--rounds 1"), "Homework");
}

#[test]
fn twenty_words_with_clues_and_translations_fit() {
    let codes = crate::support::languages();
    for (code, interface) in codes.iter().zip(codes.iter().cycle().skip(1)) {
        let options = format!("--language {code} --interface {interface} --rounds 20 --spell");
        let link = link(&Folder::new(), &options);
        assert!(link.len() <= 2000, "{code}: {}", link.len());
        assert_eq!(lesson(&link)["homework"]["questions"].as_array().unwrap().len(), 20);
    }
}

#[test]
fn what_cannot_be_linked_is_refused_and_writes_nothing() {
    let folder = Folder::with("list.html", "ant\nbee\n");
    for rounds in ["100", "all"] {
        let ran = folder.run(&format!("link {SITE} --key key.html --rounds {rounds}"));
        ran.fails(2, "take fewer words with --rounds, or write a file");
    }
    assert!(!folder.0.path().join("key.html").exists());
    folder.run("link --site school.example").fails(2, "must be a web address");
    folder.run(&format!("link {SITE} --rounds 1 --key list.html")).fails(2, "list.html");
    folder.run(&format!("link {SITE} list.html --key list.html --force")).fails(2, "list.html");
    assert_eq!(folder.read("list.html"), "ant\nbee\n");
}

#[test]
fn there_is_no_link_or_code_to_a_site_that_does_not_exist() {
    let has_site = !env!("CARGO_PKG_REPOSITORY").contains("/OWNER/");
    let folder = Folder::new();
    let ran = folder.run("link --rounds 3");
    if has_site {
        ran.mentions(".github.io/");
    } else {
        ran.fails(2, "give --site");
    }
    folder.run("export a.html --key key.html --rounds 3").never_shows("no link");
    assert_eq!(["a.html", "key.html"].map(|name| folder.read(name).contains(CODE)), [has_site; 2]);
}

#[test]
fn each_sheet_has_a_code_if_it_has_room_for_one() {
    let folder = Folder::new();
    let padding = 1950 - link(&folder, "--title a --rounds 3").len();
    let long_site = format!("{SITE}/{}", "a".repeat(padding));
    for (options, has_codes) in [
        (format!("{SITE} --rounds 3"), [true, true]),
        (format!("{long_site} --rounds 3"), [false, true]),
        (format!("{SITE} --rounds 100"), [false, false]),
    ] {
        let ran = folder.run(&format!("export a.html --key key.html --force {options}"));
        assert_eq!(["a.html", "key.html"].map(|name| folder.read(name).contains(CODE)), has_codes);
        assert_eq!(ran.stdout.contains("The sheet has no link"), !has_codes[1]);
    }
    let link = link(&folder, "--rounds 3 --key key.html --force");
    assert!(folder.read("key.html").contains(&format!(r#"<a href="{link}">"#)));
}
