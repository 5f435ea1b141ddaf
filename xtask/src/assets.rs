//! `cargo xtask assets`: all that goes into an archive beside the programs.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::Cmd;

use crate::project::{Manifest, PROGRAMS};
use crate::{links, notices, tools};

pub const FOLDER: &str = "target/assets";
pub const NOTICES: &str = "THIRD-PARTY-NOTICES.txt";
const ENGLISH: &str = "en";
const DOCUMENTS: [&str; 4] = ["README.md", "CHANGELOG.md", "LICENSE-MIT", "LICENSE-APACHE"];

pub fn run() -> Result<()> {
    // Whatever is left from another commit would be shipped too.
    tools::shell().remove_path(FOLDER)?;
    let folder = Path::new(FOLDER);
    tools::cargo("build --quiet --locked --bins").run()?;
    for file in Generated::all()? {
        let program = tools::command(tools::target_folder().join("debug").join(file.program));
        tools::write(folder.join(&file.path), file.print(program)?)?;
    }
    tools::write(folder.join(NOTICES), notices::render()?)?;
    let Manifest { repository, version, .. } = Manifest::read(tools::root())?;
    let (documents, address) = (documents()?, format!("{repository}/blob/v{version}"));
    for path in &documents {
        if links::is_markdown(path) {
            let text = links::redirect(path, &tools::read(path)?, &documents, &address);
            tools::write(folder.join(path), text)?;
        } else {
            tools::shell().copy_file(path, folder.join(path))?;
        }
    }
    println!("wrote {FOLDER}");
    Ok(())
}

/// The files that are copied from the checkout, at the same paths.
pub fn documents() -> Result<Vec<PathBuf>> {
    let manual = tools::files_under("docs")?.into_iter().map(|file| Path::new("docs").join(file));
    Ok(manual.chain(DOCUMENTS.map(PathBuf::from)).collect())
}

/// A man page or a completion script, which a program prints.
pub struct Generated {
    /// Its place inside an archive.
    pub path: PathBuf,
    pub program: &'static str,
    language: String,
    kind: &'static str,
}

impl Generated {
    /// Every one that an archive holds.
    pub fn all() -> Result<Vec<Self>> {
        let mut files = Self::man_pages()?;
        for program in PROGRAMS {
            for (kind, file) in [
                ("bash", format!("{program}.bash")),
                ("zsh", format!("_{program}")),
                ("fish", format!("{program}.fish")),
                ("powershell", format!("{program}.ps1")),
                ("elvish", format!("{program}.elv")),
            ] {
                let path = Path::new("completions").join(file);
                files.push(Self { path, program, language: ENGLISH.to_owned(), kind });
            }
        }
        Ok(files)
    }

    /// `man/hangman.6` is English, and `man/de/hangman.6` German.
    pub fn man_pages() -> Result<Vec<Self>> {
        let mut pages = Vec::new();
        for language in translations()?.into_iter().chain([ENGLISH.to_owned()]) {
            let folder = Path::new("man").join(if language == ENGLISH { "" } else { &language });
            pages.extend(PROGRAMS.map(|program| Self {
                path: folder.join(format!("{program}.6")),
                program,
                language: language.clone(),
                kind: "man",
            }));
        }
        Ok(pages)
    }

    /// The file's content, from a command that starts its program.
    pub fn print(&self, program: Cmd) -> Result<Vec<u8>> {
        Ok(program.args(["--language", &self.language, "generate", self.kind]).output()?.stdout)
    }
}

/// The codes of the built-in languages other than English.
pub fn translations() -> Result<Vec<String>> {
    let folders = tools::shell().read_dir("words")?.into_iter().filter(|path| path.is_dir());
    let codes = folders.filter_map(|folder| Some(folder.file_name()?.to_str()?.to_owned()));
    Ok(codes.filter(|code| code != ENGLISH).collect())
}
