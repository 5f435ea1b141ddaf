//! Builds the folders of words/ into the programs, and lets the compiler check each `msg!`.
//! For Windows, it also gives each program an icon and version details.
//!
//! i18n-embed-fl checks messages too, but it wants all of a language's messages in one file,
//! which every start would then have to parse.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const WORD_FILES: [&str; 7] = [
    "easy.tsv",
    "medium.tsv",
    "hard.tsv",
    "letters.tsv",
    "solver.txt",
    "topics.txt",
    "translations.tsv",
];

const ICONS: &str = "src/bin/icons";
const DESCRIPTIONS: [(&str, &str); 3] = [
    ("hangman", "Hangman, the word game"),
    ("tictactoe", "Tic-tac-toe, the board game"),
    ("battleship", "Battleship, the board game"),
];

fn main() -> Result<()> {
    if env::var("TARGET")?.ends_with("windows-gnu") {
        // A game without an icon is better than a `cargo install` that fails.
        if let Err(error) = link_windows_resources() {
            println!("cargo::warning=the programs will have no icon or version details: {error}");
        }
    }
    embed_languages()
}

/// The crates for this give every program the same details, or bring in a C compiler's crate.
fn link_windows_resources() -> Result<()> {
    println!("cargo::rerun-if-changed={ICONS}");
    let windres = if cfg!(windows) { "windres" } else { "x86_64-w64-mingw32-windres" };
    let version = env!("CARGO_PKG_VERSION");
    let numbers = version.split(['.', '-', '+']).take(3).collect::<Vec<_>>().join(",");
    for (program, description) in DESCRIPTIONS {
        let text = fs::read_to_string(format!("{ICONS}/program.rc"))?
            .replace("@PROGRAM@", program)
            .replace("@DESCRIPTION@", description)
            .replace("@VERSION@", version)
            .replace("@NUMBERS@", &numbers)
            .replace("@PACKAGE@", env!("CARGO_PKG_NAME"))
            .replace("@AUTHORS@", env!("CARGO_PKG_AUTHORS"))
            .replace("@LICENSE@", env!("CARGO_PKG_LICENSE"));
        let script = Path::new(&env::var("OUT_DIR")?).join(program).with_extension("rc");
        let object = script.with_extension("o");
        fs::write(&script, text)?;
        if !Command::new(windres).current_dir(ICONS).args([&script, &object]).status()?.success() {
            return Err(format!("{windres} failed").into());
        }
        println!("cargo::rustc-link-arg-bin={program}={}", object.display());
        // Otherwise the linker writes the time into the program, and no two builds are the same.
        println!("cargo::rustc-link-arg-bin={program}=-Wl,--no-insert-timestamp");
    }
    Ok(())
}

fn embed_languages() -> Result<()> {
    println!("cargo::rerun-if-changed=words");
    let (mut codes, mut messages, mut words) = (Vec::new(), String::new(), String::new());
    let mut keys = String::new();
    for folder in sorted_paths(&env::current_dir()?.join("words"))? {
        if !folder.is_dir() {
            continue;
        }
        let code = name(&folder);
        for path in sorted_paths(&folder)? {
            let file = name(&path);
            // No full path: cargo may reuse this output for the same source in another folder.
            let place = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/words/{code}/{file}")"#);
            let row = format!("({code:?}, {file:?}, include_str!({place})),\n");
            if WORD_FILES.contains(&file.as_str()) {
                words += &row;
            } else if path.extension().is_some_and(|extension| extension == "ftl") {
                messages += &row;
                if code == "en" {
                    keys += &key_rules(&path)?;
                }
            }
        }
        codes.push(code);
    }
    codes.sort_by_key(|code| code != "en");
    let source = format!(
        "pub(super) const CODES: &[&str] = &{codes:?};
        pub(super) const MESSAGE_FILES: &[(&str, &str, &str)] = &[{messages}];
        pub(super) const WORD_FILES: &[(&str, &str, &str)] = &[{words}];
        macro_rules! file_of {{
            {keys}
            ($key:tt $($name:ident)*) => {{ compile_error!(concat!(\"words/en has no message \", $key)) }};
        }}
        pub(crate) use file_of;"
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), source)?)
}

/// A macro rule for each message. It gives the message's file, and fills in a struct with a field
/// for each variable, so that a missing or unknown argument does not compile.
fn key_rules(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path)?;
    let resource = fluent_syntax::parser::parse(text.as_str()).map_err(|(_, errors)| {
        let line = text[..errors[0].pos.start].lines().count();
        format!("{}, near line {line}: {}", path.display(), errors[0])
    })?;
    let mut rules = String::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            let fields: BTreeSet<_> = message.value.iter().flat_map(variables).collect();
            let fields: Vec<_> = fields.iter().map(|field| format!("{field}: ()")).collect();
            writeln!(
                rules,
                "({:?} $($name:ident)*) => {{{{
                    #[allow(dead_code)] struct Arguments {{ {} }}
                    let _ = Arguments {{ $($name: ()),* }};
                    {:?}
                }}}};",
                message.id.name,
                fields.join(", "),
                name(path)
            )?;
        }
    }
    Ok(rules)
}

fn variables<'a>(pattern: &Pattern<&'a str>) -> Vec<&'a str> {
    let mut found = Vec::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            found.push(id.name);
        }
        if let Expression::Select { variants, .. } = expression {
            found.extend(variants.iter().flat_map(|variant| variables(&variant.value)));
        }
    }
    found
}

fn sorted_paths(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
