//! `cargo lab screenshot`: plays hangman in a pseudo-terminal, and draws its screen for the README.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::process::Command;

use anyhow::Result;
use testkit::{Color, Pty, Screen};
use xtask::tools;

use crate::games;

const PICTURE: &str = "docs/images/hangman.svg";
/// The word is typed in, so that the picture does not change with the word lists.
const OPTIONS: &str = "--friend --teams Owls,Foxes --rounds 10 --clues --color always";
const WORD: &str = "butterfly: It was once a caterpillar";
const MOVES: [&str; 11] = ["e", "a", "o", "s", "t", "n", "i", "r", "d", "m", "l"];

/// Small enough that the README's first screen also has its commands.
const SHOWN_WIDTH: u16 = 640;
const CELL_WIDTH: u16 = 9;
const CELL_HEIGHT: u16 = 18;
const MARGIN: u16 = 12;
const BACKGROUND: &str = "#1d2027";
const FOREGROUND: &str = "#dfe2e8";

pub fn run() -> Result<()> {
    let mut game = Pty::spawn(
        Command::new(games::release_program("hangman")?).args(OPTIONS.split(' ')),
        160,
        48,
    )?;
    game.wait_for("Lives")?.press(&format!("{WORD}\r{}\r", MOVES.join("\r")))?;
    // A key typed and taken back shows that the last frame is whole.
    game.press("#")?
        .wait_for("guess: #")?
        .press("\x7f")?
        .wait_until(|screen| !screen.contents().contains('#'))?;
    tools::write(PICTURE, svg(game.screen())?)?;
    println!("wrote {PICTURE}");
    Ok(())
}

fn svg(screen: &Screen) -> Result<String> {
    let (rows, columns) = screen.size();
    let (width, height) = (columns * CELL_WIDTH + 2 * MARGIN, rows * CELL_HEIGHT + 2 * MARGIN);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{SHOWN_WIDTH}' viewBox='0 0 {width} {height}' \
         font-size='15' text-anchor='middle' font-family='DejaVu Sans Mono, Menlo, Consolas, monospace'>\n\
         <rect width='100%' height='100%' rx='8' fill='{BACKGROUND}'/>\n"
    );
    // One path for all the blocks of a colour keeps the file small, and hides the seams.
    let mut paths: BTreeMap<String, String> = BTreeMap::new();
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let Some(cell) = screen.cell(row, column).filter(|cell| !cell.contents().trim().is_empty())
        else {
            continue;
        };
        let fill = match cell.fgcolor() {
            Color::Idx(index @ 16..=231) => cube_colour(index - 16),
            _ => FOREGROUND.to_owned(),
        };
        let (x, y) = (MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT);
        if let Some(shape) = shape(cell.contents()) {
            write!(paths.entry(fill).or_default(), "M{x} {y}{shape}")?;
        } else {
            let text = cell.contents().replace('&', "&amp;").replace('<', "&lt;");
            let weight = if cell.bold() { " font-weight='bold'" } else { "" };
            writeln!(
                svg,
                "<text x='{x}.5' y='{y}' dx='4' dy='14' fill='{fill}'{weight}>{text}</text>"
            )?;
        }
    }
    for (fill, path) in paths {
        writeln!(svg, "<path d='{path}' fill='{fill}'/>")?;
    }
    Ok(svg + "</svg>\n")
}

/// A colour of the 6x6x6 cube in a terminal's 256.
fn cube_colour(index: u8) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    format!("#{:02x}{:02x}{:02x}", level(index / 36), level(index / 6 % 6), level(index % 6))
}

/// Terminals draw blocks and lines to fill their cells exactly, which a reader's font may not.
fn shape(character: &str) -> Option<&'static str> {
    Some(match character {
        "█" => "h9v18h-9z",
        "▀" => "h9v9h-9z",
        "▄" => "m0 9h9v9h-9z",
        "─" => "m0 9h9v1h-9z",
        "│" => "m4 0h1v18h-1z",
        "┌" => "m4 9h5v1h-4v8h-1z",
        "┐" => "m0 9h5v9h-1v-8h-4z",
        "└" => "m4 0h1v9h4v1h-5z",
        "┘" => "m4 0h1v10h-5v-1h4z",
        _ => return None,
    })
}
