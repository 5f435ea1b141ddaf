//! Battleship in line mode.

use super::command::{self, Command, Refusal};
use super::flow::{Action, Event, Flow, Phase, View};
use super::opponent::Opponent;
use super::rules::{SIZE, Sea, Side};
use super::{describe, wording};
use crate::cell::{Cell, column_letter};
use crate::cli::CommonOptions;
use crate::i18n::msg;
use crate::terminal::{Console, Error, Notice, Tone};

const GAP: &str = "      ";

struct Printer {
    console: Console,
    screen_reader: bool,
}

pub(super) fn play(mut flow: Flow, options: &CommonOptions) -> Result<(), Error> {
    let console = Console::open(options.color)?;
    let screen_reader = options.screen_reader;
    let mut printer = Printer { console, screen_reader };
    printer.console.say(Tone::Strong.on(msg!("battleship-title")));
    printer.console.set_private(has_secrets(&flow.view()))?;
    printer.say(msg!("battleship-opening"));
    printer.show_events(&[flow.opening()], &flow.view());
    loop {
        let view = flow.view();
        let Some(typed) = printer.console.ask(&wording::prompt(&view))? else { break };
        match command::parse(&typed, &view) {
            Ok(Command::Quit) => break,
            Ok(Command::Help) => printer.show_help(),
            Ok(Command::Board) => printer.show_position(&view),
            Ok(Command::Row(row)) => {
                for side in [view.active, view.active.other()] {
                    printer.say(describe::row(row, side, &view));
                }
            }
            Ok(Command::Act(action)) => match flow.act(action) {
                Ok(events) => show_move(&mut flow, events, &mut printer)?,
                Err(why) => printer.console.say(wording::refusal(&Refusal::Illegal(why), &typed)),
            },
            Err(refusal) => printer.console.say(wording::refusal(&refusal, &typed)),
        }
    }
    printer.console.flush()
}

fn show_move(flow: &mut Flow, mut events: Vec<Event>, printer: &mut Printer) -> Result<(), Error> {
    // Nobody has to press Enter for this: one of two people's fleets goes with its page.
    if flow.view().phase == Phase::Hiding {
        events = flow.act(Action::HideFleet).unwrap_or_default();
        printer.console.set_private(false)?;
    }
    printer.console.set_private(has_secrets(&flow.view()))?;
    printer.show_events(&events, &flow.view());
    Ok(())
}

/// Whether the other person must never see what comes next. A ship can be placed instead of a name.
fn has_secrets(view: &View) -> bool {
    view.opponent == Opponent::Human && matches!(view.phase, Phase::Naming | Phase::Placing)
}

impl Printer {
    fn say(&mut self, text: String) {
        self.console.say(Tone::Plain.on(text));
    }

    fn show_help(&mut self) {
        self.say(msg!("battleship-commands"));
        if !self.screen_reader {
            self.console.say_parts([]);
            self.say(msg!("battleship-legend"));
        }
    }

    fn show_position(&mut self, view: &View) {
        if self.screen_reader {
            for sentence in describe::position(view) {
                self.say(sentence);
            }
        } else {
            self.show_seas(view);
        }
    }

    /// The seas come first, so that what just happened is next to the prompt.
    fn show_events(&mut self, events: &[Event], view: &View) {
        if !self.screen_reader && view.phase != Phase::Naming {
            self.show_seas(view);
        }
        for &event in events {
            if matches!(event, Event::Ended { .. }) {
                for notice in [wording::summary(view)].into_iter().chain(wording::score(view)) {
                    self.console.say(notice);
                }
            }
            self.console.say(wording::event(event, view));
            if let Some(struck) = describe::struck_ship(event, view).filter(|_| self.screen_reader)
            {
                self.say(struck);
            }
        }
        if self.screen_reader && view.phase == Phase::Placing {
            self.say(wording::to_place(view));
        }
    }

    fn show_seas(&mut self, view: &View) {
        let letters: String = (0..SIZE).flat_map(|column| [' ', column_letter(column)]).collect();
        let [left, right] = Side::ALL.map(|side| wording::sea(side, view));
        let width = letters.len() + GAP.len();
        self.console.say_parts([]);
        self.console.say(Tone::Strong.on(format!("   {left:width$}  {right}")));
        self.say(format!("  {letters}{GAP}  {letters}"));
        for row in 0..SIZE {
            let [left, right] = Side::ALL.map(|side| sea_row(view.sea(side), row));
            self.console.say_parts(left.chain([Tone::Plain.on(GAP)]).chain(right));
        }
        if matches!(view.phase, Phase::Naming | Phase::Placing) {
            self.say(wording::to_place(view));
        } else {
            for side in Side::ALL {
                self.say(wording::afloat(side, view));
            }
        }
    }
}

fn sea_row(sea: &Sea, row: u8) -> impl Iterator<Item = Notice> {
    let marks = (0..SIZE).flat_map(move |column| {
        [Tone::Plain.on(" "), wording::mark(sea.mark(Cell { row, column }))]
    });
    [Tone::Plain.on(format!("{:2}", row + 1))].into_iter().chain(marks)
}
