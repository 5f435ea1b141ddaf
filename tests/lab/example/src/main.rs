use std::io;

use clap::{CommandFactory, Parser};
use clap_complete::Shell;

/// Says hello to somebody
#[derive(Parser)]
#[command(version)]
struct Options {
    /// Whom to greet
    #[arg(long, default_value = "world")]
    name: String,
    /// Print the man page
    #[arg(long)]
    man: bool,
    /// Print the completions for a shell
    #[arg(long, value_name = "SHELL")]
    completions: Option<Shell>,
}

fn main() -> io::Result<()> {
    let options = Options::parse();
    if options.man {
        clap_mangen::Man::new(Options::command()).render(&mut io::stdout())?;
    } else if let Some(shell) = options.completions {
        clap_complete::generate(shell, &mut Options::command(), "greeter", &mut io::stdout());
    } else {
        println!("Hello, {}!", options.name);
    }
    Ok(())
}
