//! `hangman export`: the files that it writes. tests/browser/homework plays the page.

use std::fs;

use base64::Engine;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::hangman;
use crate::support::Ran;

/// A folder that lasts for several runs.
pub struct Folder(pub TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(name: &str, text: &str) -> Self {
        let folder = Self::new();
        fs::write(folder.0.path().join(name), text).unwrap();
        folder
    }

    pub fn run(&self, arguments: &str) -> Ran {
        let mut run = hangman().args(arguments);
        run.command.current_dir(self.0.path());
        run.without_input()
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn file_count(&self) -> usize {
        fs::read_dir(self.0.path()).unwrap().count()
    }

    #[track_caller]
    fn export(&self, name: &str, options: &str) -> String {
        let ran = self.run(format!("export {name} --force {options}").trim());
        assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""));
        self.read(name)
    }
}

pub fn homework(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    let data: Value = serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap();
    let json = base64::engine::general_purpose::STANDARD.decode(data["homework"].as_str().unwrap());
    serde_json::from_slice(&json.unwrap()).unwrap()
}

fn words(page: &str) -> Vec<Value> {
    homework(page)["questions"].as_array().unwrap().clone()
}

fn written(page: &str) -> Vec<String> {
    words(page).iter().map(|word| word["written"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_page_holds_every_word_that_is_allowed_or_some_of_them() {
    let folder = Folder::with("list.txt", "ant\nbee\ncat\nhorse\n");
    let export =
        |options| written(&folder.export("a.html", &format!("--words list.txt {options}")));
    assert_eq!(export("--in-order"), ["ant", "bee", "cat", "horse"]);
    assert_eq!(export("--in-order --rounds 2"), ["ant", "bee"]);
    assert_eq!(export("--min-length 4 --rounds 9"), ["horse"]);
    assert_eq!(export("--rounds all").len(), 4);

    let ran = folder.run("export b.HTML --topic food --rounds 10");
    ran.mentions("Wrote 10 words to ").mentions("b.HTML").never_shows("Thanks");
}

#[test]
fn the_same_seed_gives_the_same_words_and_so_does_the_same_name() {
    let folder = Folder::new();
    let export = |name, seed| written(&folder.export(name, &format!("--rounds 5 {seed}")));
    assert_eq!(export("a.html", "--seed 1"), export("b.html", "--seed 1"));
    assert_ne!(export("a.html", "--seed 1"), export("a.html", "--seed 2"));
    assert_eq!(folder.export("a.html", "--rounds 5"), folder.export("a.html", "--rounds 5"));
    assert_ne!(export("a.html", ""), export("b.html", ""));
}

#[test]
fn a_scorm_package_is_the_same_page_with_a_manifest() {
    let folder = Folder::new();
    folder.run("export a&b.zip --rounds 3").mentions("Wrote 3 words");
    let file = fs::File::open(folder.0.path().join("a&b.zip")).unwrap();
    let mut zip = zip::ZipArchive::new(file).unwrap();
    let mut read = |name| std::io::read_to_string(zip.by_name(name).unwrap()).unwrap();
    assert_eq!(read("index.html"), folder.export("a&b.html", "--rounds 3"));
    assert!(read("imsmanifest.xml").contains("<title>a&amp;b</title>"));
    folder.run("export b.zip --rounds 501").fails(2, "at most 500 words");
}

#[test]
fn a_page_holds_at_most_500_words_and_a_csv_file_any_number() {
    let folder = Folder::new();
    folder.run("export a.html").fails(2, "add --rounds");
    folder.run("export a.html --rounds 501").fails(2, "at most 500 words");
    assert_eq!(folder.file_count(), 0);
    assert_eq!(words(&folder.export("a.html", "--rounds 500")).len(), 500);
    let listed = folder.run("--list").stdout.lines().count();
    assert_eq!(folder.export("a.csv", "").lines().count(), listed + 1);
}

#[test]
fn a_file_is_replaced_only_with_force_and_a_failure_leaves_nothing() {
    let folder = Folder::with("a.html", "mine");
    folder.run("export a.html --rounds 3").fails(2, "add --force");
    folder.run("export a.pdf --rounds 3").fails(2, "must end in .html");
    folder.run("export nowhere/a.html --rounds 3").fails(1, "cannot write nowhere/a.html");
    folder.run("export b.html --topic nonsense").fails(2, "nonsense");
    folder.run("export b.html --evil").fails(2, "--evil");
    folder.run("--rounds 3 export b.html").fails(2, "put the options last");
    assert_eq!((folder.read("a.html").as_str(), folder.file_count()), ("mine", 1));
    assert!(folder.export("a.html", "--rounds 3").starts_with("<!doctype html>"));
    assert_eq!(folder.file_count(), 1);
}

#[test]
fn clues_cannot_be_asked_of_a_list_that_has_none() {
    let folder = Folder::with("list.txt", "ant\nbee\n");
    folder.run("export a.html --words list.txt --clues").fails(2, "none of these words has a clue");
}

#[test]
fn twenty_words_take_under_150_kb_in_every_language() {
    for code in &crate::support::languages() {
        let options = format!("--language {code} --interface fr --rounds 20 --seed 1 --clues");
        // With a site, the worksheet may have a QR code.
        let page = Folder::new().export("a.html", &format!("{options} --site https://a.example"));
        assert!(page.len() < 150_000, "{code}: {} bytes", page.len());
        assert!(page.contains(r#"Content-Security-Policy" content="default-src 'none';"#));
    }
}

#[test]
fn the_source_shows_no_answer() {
    let list = "Word,Clue,Topic,Translation,Other answers\n\
                Zebra,A zebra has stripes,zebra,zebra,\n\
                yoghurt,Sour milk,dairy,,yogurt\n";
    let page = Folder::with("list.csv", list).export("a.html", "--words list.csv --clues");
    assert!(page.contains("A _____ has stripes") && page.contains("Sour milk"));
    for answer in ["zebra", "yoghurt", "yogurt"] {
        assert!(!page.to_lowercase().contains(answer), "{answer}");
    }
}

#[test]
fn a_learner_gets_the_article_and_the_translation() {
    let options = "--language de --interface en --topic home --max-length 4";
    let words = words(&Folder::new().export("a.html", options));
    let bed = words.iter().find(|word| word["written"] == "Bett").unwrap();
    let translation = json!({"label": "translation", "text": "bed"});
    assert_eq!(bed["answer"], "das Bett");
    assert_eq!(bed["clue"][1], translation);
}

#[test]
fn the_page_the_worksheet_and_a_played_csv_file_hide_what_the_game_hides() {
    let list = "Word,Clue,Topic,Translation\n\
                el gato,Un gato es un animal,gatos,\n\
                volcán,Tiene lava,tierra,volcano\n\
                hotel,Tiene camas,,hotel\n\
                taxi,taxi,,\n";
    let folder = Folder::with("list.csv", list);
    let options = "--words list.csv --language es --interface en --in-order --clues";
    let page = folder.export("a.html", options);
    let [cat, volcano, hotel, taxi] = &words(&page)[..] else { panic!("{page}") };
    assert_eq!((&cat["topic"], &taxi["clue"]), (&Value::Null, &Value::Null));
    assert_eq!(volcano["topic"][0]["text"], "tierra");
    assert_eq!(hotel["meaning"][1]["text"], "hotel");
    for (line, text) in [
        (&cat["clue"][0], "Un _____ es un animal"),
        (&volcano["clue"][1], "volcano"),
        (&hotel["clue"][1], "the same in both languages"),
    ] {
        assert_eq!(line["text"], text);
        assert!(page.contains(&format!("<bdi>{text}</bdi>")), "the worksheet lacks {text}");
    }

    // The file is a list to edit, so it is whole. Its hints are hidden when it is played.
    assert!(folder.export("a.csv", options).contains(r#""Un gato es un animal","gatos""#));
    let played = folder.run(&options.replace("list.csv", "a.csv"));
    played.shows("Clue: Un _____ es un animal").never_shows("Topic:");
}

#[test]
fn a_csv_file_is_read_back_with_no_note() {
    let folder = Folder::new();
    for code in ["en", "es", "fr", "de"] {
        let table = folder.export("all.csv", &format!("--language {code}"));
        assert!(
            table.starts_with("\u{feff}Word,Clue,Topic,Level,Vocabulary,Article,Translation\r\n")
        );
        let again = folder.export("again.csv", &format!("--language {code} --words all.csv"));
        let rows = |text: &str| {
            let mut reader = csv::Reader::from_reader(text.as_bytes());
            let rows = reader.records().map(Result::unwrap);
            // An own list's levels are its own thirds.
            rows.map(|row| [0, 1, 2, 4, 5, 6].map(|column| row[column].to_owned()))
                .collect::<Vec<_>>()
        };
        for (written, read) in rows(&table).iter().zip(&rows(&again)) {
            assert_eq!(written, read);
        }
        assert_eq!(table.lines().count(), again.lines().count());
    }
}

#[test]
fn a_csv_file_has_written_forms_and_bare_articles_and_no_formula() {
    let folder = Folder::with("list.tsv", "Word\tClue\nsum\t=1+1\n");
    let row = |options, word: &str| {
        let table = folder.export("a.csv", options);
        table.lines().find(|row| row.starts_with(&format!("\"{word}\""))).unwrap().to_owned()
    };
    assert!(row("--language de", "Bett").ends_with(r#""beginner","das","bed""#));
    assert!(row("--language es", "agua").ends_with(r#""el","water""#));
    assert!(row("--language fr --interface de", "eau").ends_with(r#""l'","Wasser""#));
    assert!(row("--words list.tsv", "sum").contains(r#""'=1+1""#));
}

#[test]
fn a_csv_file_keeps_other_answers() {
    let folder = Folder::with("list.tsv", "Word\tClue\nstone/rocks\tHard\nsand\tSoft\n");
    folder.run("export a.csv --words list.tsv").mentions("Wrote 2 words");
    let page = folder.export("a.html", "--words a.csv --in-order");
    assert_eq!(words(&page)[0]["otherAnswers"], json!(["rocks"]));
}

#[test]
fn help_the_man_page_and_completions_know_the_command() {
    let help = hangman().args("export --help").without_input();
    for option in ["--force", "--words", "--rounds", "--lives", "--picture", "--speak", "--seed"] {
        help.mentions(option);
    }
    help.never_shows("--teams");
    hangman().args("export -h").without_input().mentions("--words").mentions(".html, .zip or .csv");
    hangman().args("generate man").without_input().mentions("export").mentions(r"\-\-force");
    hangman().args("generate bash").without_input().mentions("export").mentions("--force");
}

/// What the pieces of `html` that begin with `start` hold, up to `end`.
fn between<'a>(html: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    html.split(start).skip(1).map(|rest| rest.split_once(end).unwrap().0).collect()
}

#[test]
fn the_same_seed_gives_the_page_the_csv_file_and_their_keys_the_same_order() {
    let folder = Folder::with("list.txt", "ant\nbee\ncat\ndog\neel\nfox\ngnu\n");
    let key = || between(&folder.read("key.html"), r#""row"><bdi>"#, "<").join(" ");
    let rows = |table: String| between(&table, "\n\"", "\"").join(" ");
    let options = "--words list.txt --key key.html --rounds 6 --seed 5";
    let order = written(&folder.export("a.html", options)).join(" ");
    assert!(!order.split(' ').is_sorted());
    assert_eq!(key(), order);
    assert_eq!([rows(folder.export("b.csv", options)), key()], [order.as_str(); 2]);

    let unseeded = rows(folder.export("b.csv", "--words list.txt --key key.html"));
    assert_eq!([unseeded, key()], ["ant bee cat dog eel fox gnu"; 2]);
}

#[test]
fn the_key_has_articles_clues_and_other_answers_as_text() {
    let list = "Word,Clue,Article,Other answers\nStein,Hard <b & grey,der,Fels\n";
    let folder = Folder::with("list.csv", list);
    let ran = folder.run("export a.html --words list.csv --language de --interface en --key k.htm");
    ran.mentions("Wrote 1 word to ").mentions("Wrote the teacher's sheet to ");
    let texts = ["a", "der Stein", "Hard &lt;b &amp; grey", "Also fits: Fels"];
    assert_eq!(between(&folder.read("k.htm"), "<bdi>", "</bdi>"), texts);
}

#[test]
fn a_key_that_cannot_be_written_leaves_no_page() {
    let folder = Folder::with("key.html", "mine");
    let export = |key| folder.run(&format!("export a.html --rounds 3 --key {key}"));
    export("key.html").fails(2, "add --force");
    export("key.pdf").fails(2, "must end in .html");
    export("./a.html --force").fails(2, "two uses");
    export("nowhere/key.html").fails(1, "cannot write nowhere/key.html");
    assert_eq!((folder.read("key.html").as_str(), folder.file_count()), ("mine", 1));
}

#[test]
fn on_the_worksheet_a_word_with_no_clue_has_its_letters_in_another_order() {
    let folder = Folder::with("list.csv", "Word,Clue\nOx,\nmm,\ncat,It purrs\nto be,\nzebra,\n");
    let page = folder.export("a.html", "--words list.csv --in-order");
    let items = between(between(&page, "<ol dir", "</ol>")[0], "<li>", "</li>");
    let hints: Vec<_> = items.iter().map(|item| between(item, "<p>", "</p>")[0]).collect();
    let letters = |index: usize| between(hints[index], "<span>", "</span>").join("/");
    assert_eq!([0, 1, 2, 3].map(letters), ["x o", "", "", "o t/e b"]);
    let mut zebra: Vec<char> = letters(4).replace(' ', "").chars().collect();
    assert_ne!(String::from_iter(&zebra), "zebra");
    zebra.sort_unstable();
    assert_eq!(String::from_iter(zebra), "aberz");
    // Each word of a phrase is one group of boxes.
    assert_eq!(items[3].matches("<span><i></i><i></i></span>").count(), 2);
}
