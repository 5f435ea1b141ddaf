//! `cargo xtask assets`: all that goes into an archive beside the programs.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::Cmd;

use crate::metadata::Metadata;
use crate::project::{self, MAN_SECTION, PROGRAMS};
use crate::{links, notices, tools};

pub const FOLDER: &str = "target/assets";
pub const NOTICES: &str = "THIRD-PARTY-NOTICES.txt";

pub fn run() -> Result<()> {
    // Whatever is left from another commit would be shipped too.
    tools::shell().remove_path(FOLDER)?;
    let folder = Path::new(FOLDER);
    // dist expects this folder, also in a project that has no manual.
    tools::shell().create_dir(folder.join("docs"))?;
    for &name in PROGRAMS {
        let program = tools::command(tools::build_program(name, "dev")?);
        for file in Generated::all()?.iter().filter(|file| file.program == name) {
            tools::write(folder.join(&file.path), file.print(program.clone())?)?;
        }
    }
    tools::write(folder.join(NOTICES), notices::render()?)?;
    let Metadata { repository, version, .. } = Metadata::read(tools::root())?;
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
    let patterns = ["README.md", "CHANGELOG.md", "LICENSE*", "docs"];
    let files = tools::cmd!("git ls-files -z --cached --others --exclude-standard {patterns...}");
    Ok(files.read()?.split_terminator('\0').map(PathBuf::from).collect())
}

/// A man page or a completion script, which a program prints from its clap definition.
pub struct Generated {
    /// Its place inside an archive.
    pub path: PathBuf,
    pub program: &'static str,
    /// `None` for English.
    language: Option<String>,
    kind: &'static str,
}

impl Generated {
    /// Every one that an archive holds.
    pub fn all() -> Result<Vec<Self>> {
        let mut files = Self::man_pages()?;
        for &program in PROGRAMS {
            for (kind, file) in [
                ("bash", format!("{program}.bash")),
                ("zsh", format!("_{program}")),
                ("fish", format!("{program}.fish")),
                ("powershell", format!("{program}.ps1")),
                ("elvish", format!("{program}.elv")),
            ] {
                let path = Path::new("completions").join(file);
                files.push(Self { path, program, language: None, kind });
            }
        }
        Ok(files)
    }

    /// `man/NAME.1` is English, and `man/de/NAME.1` German.
    pub fn man_pages() -> Result<Vec<Self>> {
        let mut pages = Vec::new();
        for language in project::translations()?.into_iter().map(Some).chain([None]) {
            let folder = Path::new("man").join(language.as_deref().unwrap_or_default());
            pages.extend(PROGRAMS.iter().map(|program| Self {
                path: folder.join(format!("{program}.{MAN_SECTION}")),
                program,
                language: language.clone(),
                kind: "man",
            }));
        }
        Ok(pages)
    }

    /// The file's content, from a command that starts its program.
    pub fn print(&self, program: Cmd) -> Result<Vec<u8>> {
        Ok(program.args(project::generate(self.kind, self.language.as_deref())).output()?.stdout)
    }
}
