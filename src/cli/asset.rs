//! `generate`: the man page and the completions, from the same definition as `--help`.

use clap::{Command, ValueEnum};
use clap_complete::Shell;

use super::man_page;
use super::program::{Asset, Program};

impl Asset {
    /// The name under which `man` or the shell looks for the file.
    pub(super) fn file_name(self, program: &Program) -> String {
        let name = program.name;
        match self {
            Self::Man => format!("{name}.6"),
            Self::Bash => format!("{name}.bash"),
            Self::Zsh => format!("_{name}"),
            Self::Fish => format!("{name}.fish"),
            Self::Powershell => format!("{name}.ps1"),
            Self::Elvish => format!("{name}.elv"),
        }
    }

    /// The file's text, for a program that is one of `programs`.
    pub(super) fn generate(self, program: &Program, programs: &[Program]) -> String {
        let shell = match self {
            Self::Man => return man_page::render(program, programs),
            Self::Bash => Shell::Bash,
            Self::Zsh => Shell::Zsh,
            Self::Fish => Shell::Fish,
            Self::Powershell => Shell::PowerShell,
            Self::Elvish => Shell::Elvish,
        };
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut program.command(), program.name, &mut script);
        let script = String::from_utf8_lossy(&script).into_owned();
        match self {
            Self::Fish => {
                allow_file_in_fish(complete_values_in_fish(&script, program.name), program)
            }
            Self::Zsh => allow_file_in_zsh(script, program),
            _ => script,
        }
    }
}

/// Fixes two gaps in clap's fish script. It gives up on a line whose last option has no value yet,
/// just when values are wanted, and it knows no positional argument's values.
fn complete_values_in_fish(script: &str, name: &str) -> String {
    let parse = format!("argparse -s (__fish_{name}_global_optspecs) -- $cmd");
    let script = script.replace(&parse, &format!("{parse} 2>/dev/null\n    or {parse} ''"));
    let assets = Asset::value_variants().iter().filter_map(Asset::to_possible_value);
    let assets = assets.map(|asset| asset.get_name().to_owned()).collect::<Vec<_>>().join(" ");
    format!(
        "{script}complete -c {name} -n '__fish_{name}_using_subcommand generate' -f -a '{assets}'\n"
    )
}

/// clap's fish script takes a program's optional file for a subcommand, and so offers no options.
fn allow_file_in_fish(script: String, program: &Program) -> String {
    let command = program.command();
    if command.get_positionals().next().is_none() {
        return script;
    }
    let names = subcommand_names(&command).join(" ");
    script.replace("if set -q argv[1]", &format!("if contains -- \"$argv[1]\" {names}"))
}

/// clap's zsh script expects a subcommand after a program's optional file. It comes in its place,
/// and after a file come the program's own options.
fn allow_file_in_zsh(script: String, program: &Program) -> String {
    let command = program.command();
    let Some(file) = command.get_positionals().next() else { return script };
    let file_rule = format!("'::{} ", file.get_id());
    let commands = format!("_{}_commands", program.name);
    let names = subcommand_names(&command).join("|");
    let after_file = format!("[[ $line[1] == ({names}) ]] || {{ _{}; return }}", program.name);
    let lines = script.split_inclusive('\n').filter(|line| !line.starts_with(&file_rule));
    lines
        .collect::<String>()
        .replace("$line[2]", "$line[1]")
        .replace(&format!(":{commands}\""), &format!(":{{{commands}; _files}}\""))
        .replacen("case $line[1] in", &format!("{after_file}\n        case $line[1] in"), 1)
}

fn subcommand_names(command: &Command) -> Vec<&str> {
    command.get_subcommands().map(Command::get_name).collect()
}
