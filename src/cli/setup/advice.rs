//! The lines that a user has yet to add to a shell's start-up file. `setup` edits none of those.

use std::env;
use std::path::Path;

use super::places::{Places, hidden_by_manpath};
use crate::cli::program::{Asset, Program};
use crate::i18n::msg;

/// Advice for each shell, in its own syntax and for the file that it reads.
pub(super) fn for_unix(places: &Places, programs: &[&Program], man: &Path) -> Vec<String> {
    let path = (!places.programs_on_path).then_some(("PATH", places.programs.as_path()));
    let man_is_hidden = man != places.man_beside_programs() || hidden_by_manpath(man);
    let variables = || path.into_iter().chain(man_is_hidden.then_some(("MANPATH", man)));
    let export = |(name, folder)| format!("export {name}={}:\"${name}\"", sh_quoted(folder));

    // bash-completion 2.11 splits its user folder's path at each space, and so finds nothing there.
    // A Mac has no bash-completion at all.
    let folder = places.completions(Asset::Bash);
    let has_space = folder.to_string_lossy().contains(char::is_whitespace);
    let source = (has_space || places.is_macos).then(|| {
        let files: Vec<_> = programs.iter().map(|program| Asset::Bash.file_name(program)).collect();
        format!("for game in {}; do source {}/$game; done", files.join(" "), sh_quoted(&folder))
    });
    let bash = step(variables().map(export).chain(source), |line| {
        msg!("setup-add-to-bash", file = places.bash_config(), line = line)
    });

    let folder = sh_quoted(&places.completions(Asset::Zsh));
    let fpath = format!("fpath=({folder} $fpath); autoload -Uz compinit && compinit");
    let zshrc = env::var_os("ZDOTDIR")
        .map_or("~/.zshrc".into(), |folder| Path::new(&folder).join(".zshrc"));
    let zsh = step(variables().map(export).chain([fpath]), |line| {
        msg!("setup-add-to-zsh", file = zshrc.display(), line = line)
    });

    let set = |(name, folder): (&str, &Path)| {
        let folder = folder.display().to_string().replace('\\', r"\\").replace('\'', r"\'");
        format!("set -gx {name} '{folder}':\"${name}\"")
    };
    let fish = step(variables().map(set), |line| {
        msg!("setup-add-to-fish", file = places.fish_config().display(), line = line)
    });

    let assign =
        |(name, folder)| format!("$env:{name} = {} + ':' + $env:{name}", ps_quoted(folder));
    let folder = ps_quoted(&places.completions(Asset::Powershell));
    let powershell = powershell_profile(variables().map(assign), &folder);

    let shell = env::var("SHELL").unwrap_or_default();
    let is_covered = ["bash", "zsh", "fish", "pwsh"].iter().any(|name| shell.ends_with(name));
    let other = step(variables().map(export).filter(|_| !is_covered), |line| {
        msg!("setup-add-to-path", line = line)
    });
    let (usual, second) = if places.is_macos { (zsh, bash) } else { (bash, zsh) };
    [usual, second, fish, powershell, other].into_iter().flatten().collect()
}

/// Advice for PowerShell. `$env:APPDATA` keeps the user's name out of the profile, which Windows
/// PowerShell may read in a code page that lacks its letters.
pub(super) fn for_windows(places: &Places) -> Vec<String> {
    let path = (!places.programs_on_path).then(|| {
        let (old, new) =
            ("[Environment]::GetEnvironmentVariable('Path', 'User')", ps_quoted(&places.programs));
        let line =
            format!("[Environment]::SetEnvironmentVariable('Path', {old} + ';' + {new}, 'User')");
        msg!("setup-windows-path", line = line)
    });
    let folder = concat!("\"$env:APPDATA\\", env!("CARGO_PKG_NAME"), "\\completions\"");
    let open = "if (!(Test-Path $PROFILE)) { New-Item -Force $PROFILE }; notepad $PROFILE";
    let policy = "Set-ExecutionPolicy -Scope CurrentUser RemoteSigned";
    let steps = [
        path,
        powershell_profile([], folder),
        Some(msg!("setup-windows-profile", line = open)),
        Some(msg!("setup-windows-policy", line = policy)),
    ];
    steps.into_iter().flatten().collect()
}

fn powershell_profile(before: impl IntoIterator<Item = String>, folder: &str) -> Option<String> {
    let load = format!(
        "Get-ChildItem -LiteralPath {folder} -Filter *.ps1 -ErrorAction Ignore | ForEach-Object {{ . $_.FullName }}"
    );
    step(before.into_iter().chain([load]), |line| msg!("setup-add-to-powershell", line = line))
}

/// A message that ends with the first of `lines`, and the others under it. `None` if there is none.
fn step(
    mut lines: impl Iterator<Item = String>,
    word: impl FnOnce(String) -> String,
) -> Option<String> {
    let first = word(lines.next()?);
    Some(lines.fold(first, |text, line| text + "\n  " + &crate::i18n::printable(&line)))
}

fn sh_quoted(path: &Path) -> String {
    format!("'{}'", path.display().to_string().replace('\'', r"'\''"))
}

/// PowerShell also takes curly quotes for the end of a string.
fn ps_quoted(path: &Path) -> String {
    let doubled = |c| std::iter::repeat_n(c, if "'‘’‚‛".contains(c) { 2 } else { 1 });
    format!("'{}'", path.display().to_string().chars().flat_map(doubled).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_a_mac_zsh_comes_first_and_bash_loads_the_completions_from_its_profile() {
        let mut places = Places::find().unwrap();
        places.is_macos = true;
        let advice = for_unix(&places, &[&crate::PROGRAMS[0]], &places.man_beside_programs());
        assert!(advice[0].contains(".zshrc") && advice[0].contains("fpath=("), "{advice:?}");
        assert!(advice[1].contains("~/.bash_profile"), "{advice:?}");
        assert!(advice[1].contains("for game in hangman.bash; do source '"), "{advice:?}");
    }

    #[test]
    fn on_windows_only_the_command_that_is_run_once_holds_the_users_name() {
        let mut places = Places::find().unwrap();
        (places.programs, places.programs_on_path) = (r"C:\Users\Zoë O’Neil\games".into(), false);
        let advice = for_windows(&places);
        assert!(advice[0].contains(r"'C:\Users\Zoë O’’Neil\games', 'User')"), "{advice:?}");
        assert!(advice[1].contains("$env:APPDATA") && advice[1].is_ascii());
        assert!(advice[3].contains("Set-ExecutionPolicy"));
    }
}
