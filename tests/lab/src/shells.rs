//! `man hangman`, and a real Tab in each shell.

use std::ffi::OsStr;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use testkit::Pty;
use xshell::Cmd;
use xtask::project::{self, PACKAGE, PROGRAMS};
use xtask::tools::{self, Tool, cmd};
use xtask::verify::home::Home;
use xtask::verify::scratch_root::UNSHARE;

use crate::games;

pub const MAN: Tool = Tool { program: "man", install: "apt-get install man-db" };
const BASH: Tool = Tool { program: "bash", install: "apt-get install bash bash-completion" };
const ZSH: Tool = Tool { program: "zsh", install: "apt-get install zsh" };
const FISH: Tool = Tool { program: "fish", install: "apt-get install fish" };

const LOCALES: &str = "target/rehearsal/locales";
const PROMPT: &str = "ready>";
/// What is typed, and what the Tabs in it must make of it.
pub const COMPLETIONS: [(&str, &str); 5] = [
    ("hangman --dif\tha\t", "hangman --difficulty hard"),
    ("hangman --top\tani\t", "hangman --topic animals"),
    ("hangman gen\tpow\t", "hangman generate powershell"),
    ("tictactoe --vs unb\t", "tictactoe --vs unbeatable"),
    ("battleship ser\t--no-o\t", "battleship serve --no-open"),
];

/// A player at a prompt.
#[derive(Clone, Copy)]
pub struct Session<'a> {
    pub home: &'a Home,
    /// A scratch root with packages in it. The player sees its files in this machine's `/usr`.
    pub packages: Option<&'a Path>,
}

impl Session<'_> {
    /// A command with the programs on `PATH`, and bsdgames after them as on Debian.
    pub fn command(self, settings: &[&str], program: impl AsRef<OsStr>) -> Result<Cmd> {
        let Some(root) = self.packages else {
            let (ours, bsdgames) = (self.home.programs.display(), games::bsdgames()?);
            let path = format!("PATH={ours}:/usr/bin:/bin:{}/usr/games", bsdgames.display());
            return Ok(self.home.command(&[settings, &[&path]].concat(), program));
        };
        // The mount is read-only, and exists only for this command.
        let mount = r#"mount -t overlay -o "lowerdir=$0/usr:/usr" overlay /usr && exec "$@""#;
        Ok((self.home.command(settings, UNSHARE.path()?))
            .args(["--map-root-user", "--mount", "sh", "-c", mount])
            .arg(root)
            .arg(program))
    }

    pub fn man_finds_our_pages(self) -> Result<String> {
        for &name in PROGRAMS {
            let page = self.command(&[], MAN.path()?)?.arg(name).read()?;
            ensure!(page.contains(PACKAGE), "`man {name}` shows another page:\n{page}");
        }
        let translations = project::translations()?;
        for language in &translations {
            self.man_finds_translation(language)?;
        }
        Ok(format!("in English and {}", translations.join(", ")))
    }

    fn man_finds_translation(self, language: &str) -> Result<()> {
        // man looks only at the language's name, so any locale's rules will do.
        let locales = tools::shell().create_dir(LOCALES)?;
        let locale = format!("{language}_{}.UTF-8", language.to_uppercase());
        if !locales.join(&locale).exists() {
            let made = cmd!("localedef -i de_DE -f UTF-8 {locales}/{locale}").run();
            made.context("the locales are missing. Install them with: apt-get install locales")?;
        }
        let chosen = format!("LANG={locale}");
        let settings = [&*format!("LOCPATH={}", locales.display()), &chosen];
        let man = self.command(&settings, MAN.path()?)?;
        let path = man.clone().args(["--where", "hangman"]).read()?;
        let is_translated = path.replace(".UTF-8", "").contains(&format!("/{language}/man6/"));
        ensure!(is_translated, "with {chosen}, man finds {path}");
        let page = man.arg("hangman").read()?;
        ensure!(page.contains(PACKAGE), "with {chosen}, man shows:\n{page}");
        Ok(())
    }

    /// Presses Tab in bash, zsh and fish, after these lines in `~/.bashrc` and `~/.zshrc`.
    pub fn tab_completes(
        self,
        cases: &[(&str, &str)],
        bash_line: &str,
        zsh_line: &str,
    ) -> Result<String> {
        let bash = format!("source /usr/share/bash-completion/bash_completion\n{bash_line}");
        let fish = format!(
            "set fish_autosuggestion_enabled 0\nfunction fish_prompt; echo '{PROMPT} '; end"
        );
        let home = tools::shell().with_current_dir(self.home.path());
        home.write_file(".bashrc", format!("{bash}\nPS1='{PROMPT} '\n"))?;
        home.write_file(".zshrc", format!("{zsh_line}\nPS1='{PROMPT} '\n"))?;
        home.write_file(".config/fish/config.fish", fish)?;
        // With this folder present, fish does not start to index every man page in the background.
        home.create_dir(".local/share/fish/generated_completions")?;
        for shell in [BASH, ZSH, FISH] {
            self.press_tab(shell, cases).with_context(|| format!("in {}", shell.program))?;
        }
        Ok("options and values in bash, zsh and fish".to_owned())
    }

    fn press_tab(self, shell: Tool, cases: &[(&str, &str)]) -> Result<()> {
        for (keys, completed) in cases {
            let command = self.command(&[], shell.path()?)?.arg("-i");
            let mut terminal = Pty::spawn(&command.into(), 100, 24)?;
            terminal.wait_for(PROMPT)?.press(keys)?.press("END")?.wait_for("END")?;
            // zsh joins an option to its value with `=`, which means the same.
            let text = terminal.text();
            let line = text.replace('=', " ").split_whitespace().collect::<Vec<_>>().join(" ");
            ensure!(line.contains(&format!("{completed} END")), "{keys:?} became:\n{text}");
        }
        Ok(())
    }
}
