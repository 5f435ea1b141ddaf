//! Every screen without a game on it: the logo, over a menu, a question or a text.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};

use super::logo::logo;
use super::state::{Button, UiState};
use crate::i18n::msg;
use crate::terminal::widgets::{self, Scale, take_bottom, take_left, take_top};
use crate::terminal::{self, Tone};
use crate::tictactoe::flow::{Action, Prompt};
use crate::tictactoe::{picture, wording};

/// Longer lines are hard to read.
const WIDEST_TEXT: u16 = 90;
/// The columns that the instructions' boards take, when they stand beside the text.
const EXAMPLES_WIDTH: usize = 25;

pub fn draw(frame: &mut Frame, area: Rect, ui: &mut UiState, scale: Scale) {
    let gap = usize::from(scale > Scale::Compact);
    let mut area = column(area, scale);
    let news = ui.refusal.as_ref().map_or(&ui.notices[..], std::slice::from_ref);
    let news = widgets::wrapped(news, area.width.min(WIDEST_TEXT));
    let heading = heading(&ui.prompt, area.width);
    let menu_size = ui.menu.as_ref().map(terminal::Menu::size).unwrap_or_default();
    let needed = heading.height() + usize::from(menu_size.height) + gap;

    // The news comes before the logo and the notes, so that a long error is read whole if it can be.
    let spare = usize::from(area.height).saturating_sub(needed);
    let news_area = take_bottom(&mut area, (news.len() + gap).min(spare));
    frame.render_widget(Text::from(news).centered(), news_area);
    let logo = logo(scale);
    if needed + logo.height() + gap <= area.height.into() {
        put(frame, &mut area, logo, gap);
    }
    put(frame, &mut area, heading, gap);

    if let Some(menu) = &mut ui.menu {
        let mut rows = widgets::centred(area, menu_size.width, area.height);
        menu.draw(frame, take_top(&mut rows, menu_size.height.into()));
    }
    let notes: Vec<_> =
        wording::notes(&ui.prompt).into_iter().map(|note| Tone::Plain.on(note)).collect();
    let notes = widgets::wrapped(&notes, area.width);
    if notes.len() <= area.height.into() {
        frame.render_widget(Text::from(notes).centered(), area);
    }
    match ui.prompt {
        Prompt::WinCount(_) => ui.buttons.add(frame.area(), Button::Action(Action::Back)),
        Prompt::Name(..) => {
            ui.buttons.add(take_top(&mut area, 1), Button::Action(Action::Name(None)));
        }
        _ => {}
    }
}

/// Draws the instructions, and says whether they have to scroll. A click shows more, or goes back.
pub fn draw_instructions(frame: &mut Frame, area: Rect, ui: &mut UiState, scale: Scale) -> bool {
    let gap = usize::from(scale > Scale::Compact);
    let mut area = widgets::centred(area, WIDEST_TEXT, 30);
    // The two boards need the room of one size of logo.
    put(
        frame,
        &mut area,
        logo(if scale == Scale::Large { Scale::Roomy } else { Scale::Compact }),
        0,
    );
    let heading = heading(&ui.prompt, area.width);
    put(frame, &mut area, heading, gap);

    let mut examples: Vec<Line> = picture::examples().into_iter().map(Line::from_iter).collect();
    let beside = take_left(&mut area, EXAMPLES_WIDTH * gap);
    let mut paragraphs = wording::instructions();
    paragraphs
        .extend([msg!("tictactoe-instructions-screen"), msg!("tictactoe-instructions-examples")]);
    let wrap = |paragraph| widgets::wrapped([&Tone::Plain.on(paragraph)], area.width);
    let mut rows = paragraphs.into_iter().map(wrap).collect::<Vec<_>>().join(&Line::default());
    if beside.is_empty() {
        rows.append(&mut examples);
    }

    let height = usize::from(area.height);
    let hidden_rows = rows.len().max(examples.len()).saturating_sub(height);
    ui.scroll = ui.scroll.min(hidden_rows);
    let examples_scroll = ui.scroll.min(examples.len().saturating_sub(height));
    frame.render_widget(examples.into_iter().skip(examples_scroll).collect::<Text>(), beside);
    frame.render_widget(rows.into_iter().skip(ui.scroll).collect::<Text>(), area);
    let has_more = ui.scroll < hidden_rows;
    let click =
        if has_more { Button::ScrollTo(ui.scroll + height) } else { Button::Action(Action::Back) };
    ui.buttons.add(frame.area(), click);
    hidden_rows > 0
}

/// The part of a tall window that a page takes, so that it is not spread from edge to edge.
fn column(area: Rect, scale: Scale) -> Rect {
    widgets::centred(area, area.width, if scale == Scale::Large { 26 } else { 20 })
}

fn heading(prompt: &Prompt, width: u16) -> Text<'static> {
    let heading = Tone::Strong.on(wording::heading(prompt).unwrap_or_default());
    widgets::wrapped([&heading], width).into()
}

/// Draws `text` centred at the top of `area`, and cuts it off with `gap` rows under it.
fn put(frame: &mut Frame, area: &mut Rect, text: Text, gap: usize) {
    let place = take_top(area, text.height() + gap);
    frame.render_widget(text.centered(), place);
}
