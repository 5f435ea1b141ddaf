//! Where everything goes, at any size from 40x12 up.

use ratatui::Frame;
use ratatui::layout::{Alignment, Rect};
use ratatui::text::Text;
use unicode_width::UnicodeWidthStr;

use super::state::UiState;
use super::word::{WordPanel, solved_slots};
use super::{input, keys, large, news, panels};
use crate::hangman::game::{Board, Event, Mode, Phase, Prompt, Slot, View, Word};
use crate::hangman::session::Session;
use crate::hangman::settings::Settings;
use crate::hangman::settings::options::DIFFICULTY;
use crate::hangman::ui::scroll::Scrolled;
use crate::hangman::wording;
use crate::i18n::msg;
use crate::terminal::widgets::{self, Scale, take_bottom};
use crate::terminal::{Field, Tone};

/// The columns that a prompt must leave for typing, to share its row.
const TYPING_ROOM: usize = 8;

pub fn draw(frame: &mut Frame, session: &Session, ui: &mut UiState) {
    let view = session.flow().view();
    let is_roomy = widgets::is_roomy(frame.area());
    let mut area = if is_roomy {
        widgets::window(frame, &wording::title(session.display()), &subtitle(session))
    } else {
        widgets::centred(frame.area(), 72, 18)
    };
    ui.buttons.clear();
    let keys_row = take_bottom(&mut area, 1);
    draw_prompt(frame, &mut area, session, ui);

    let notices = news::notices(ui, session, is_roomy);
    if !is_roomy && view.keeps_score && view.phase.is_game_over() {
        // The result of six teams needs all of a small screen.
        let result = Scrolled::new(&notices, area.width, area.height.into());
        let scrolls = result.scrolls();
        result.draw(frame, area, Alignment::Left, &mut ui.scroll, &mut ui.buttons);
        return keys::draw(frame, keys_row, session, ui, scrolls);
    }

    // News may take the picture's rows, but leaves one for the word and one for the lives.
    let most_rows = usize::from(if is_roomy { area.height / 2 } else { area.height - 2 });
    let news = Scrolled::new(&notices, area.width, most_rows);
    let news_scrolls = news.scrolls();
    let (least_rows, alignment) = match view.teams {
        _ if is_roomy => (4, Alignment::Center),
        // The teams' points need the rows that would keep the word from moving.
        Some(_) => (1, Alignment::Left),
        None => (3, Alignment::Left),
    };
    let news_area = take_bottom(&mut area, news.height().max(least_rows));
    take_bottom(&mut area, usize::from(is_roomy && news.height() <= least_rows));
    // The arrows move the news if that needs them, and otherwise the word.
    let (mut news_scroll, mut word_scroll) =
        if news_scrolls { (ui.scroll, 0) } else { (0, ui.scroll) };
    news.draw(frame, news_area, alignment, &mut news_scroll, &mut ui.buttons);

    let board = board_to_show(&view, &ui.field);
    let shown = view.shown_word.filter(|_| !ui.is_word_covered).or(word_to_copy(&view));
    let shown = shown.map(|word| Board::new(solved_slots(word), view.rules.lives));
    let word = WordPanel {
        board: shown.as_ref().unwrap_or(&board),
        solution: view.solution,
        is_numbered: view.rules.mode == Mode::Reverse,
        takes_clicks: session.flow().prompt() == Some(Prompt::Answer),
    };
    if Scale::of(frame.area()) == Scale::Large {
        large::draw_clue(frame, &mut area, &view);
    }
    let word_scrolls = word.draw(frame, &mut area, &mut word_scroll, &mut ui.buttons);
    ui.scroll = news_scroll.max(word_scroll);

    panels::draw(frame, area, session, &board, ui);
    keys::draw(frame, keys_row, session, ui, news_scrolls || word_scrolls);
}

fn word_to_copy<'a>(view: &View<'a>) -> Option<&'a Word> {
    view.solution.filter(|_| view.phase == Phase::Correcting)
}

/// In `--reverse`, the program's letter stands wherever the answer that is being typed would put it.
fn board_to_show(view: &View, field: &Field) -> Board {
    let mut board = view.board.cloned().unwrap_or_else(|| Board::new(Vec::new(), view.rules.lives));
    if let Some(Event::ProgramGuessed(letter)) = view.hints.last() {
        let positions = input::typed_positions(field);
        for (position, slot) in (1..).zip(&mut board.written) {
            if *slot == Slot::Hidden && positions.contains(&position) {
                *slot = Slot::Shown(letter.to_string());
            }
        }
    }
    board
}

/// Draws the field at the bottom of `area`. A long prompt gets rows of its own.
fn draw_prompt(frame: &mut Frame, area: &mut Rect, session: &Session, ui: &UiState) {
    let row = take_bottom(area, 1);
    let Some(prompt) = session.flow().prompt() else { return };
    let text =
        if ui.guesses_at_once(session) { msg!("hangman-ask-key") } else { wording::prompt(prompt) };
    let draw = if prompt == Prompt::Secret { Field::draw_unseen } else { Field::draw };
    // Where accents count, each shows as soon as its sign is typed.
    let composed = Field::with_text(session.flow().alphabet().compose(ui.field.text()));
    let has_accents = matches!(prompt, Prompt::Spell | Prompt::Copy);
    let field = if has_accents { &composed } else { &ui.field };
    if text.width() + TYPING_ROOM <= usize::from(row.width) {
        return draw(field, frame, row, &text);
    }
    draw(field, frame, row, ">");
    let rows = widgets::wrapped(&[Tone::Strong.on(text)], row.width);
    let above = take_bottom(area, rows.len());
    frame.render_widget(Text::from(rows), above);
}

fn subtitle(session: &Session) -> String {
    let mode = session.flow().rules().mode;
    let words = session.words_in_play();
    let mut parts = Vec::from_iter((mode != Mode::Normal).then(|| wording::mode(mode)));
    parts.extend(session.flow().rules().spelling.map(|_| msg!("hangman-spell-way")));
    parts.extend(words.meant_topics().iter().map(wording::topic));
    parts.extend(words.vocabulary.map(wording::vocabulary));
    if DIFFICULTY.modes.contains(&mode) {
        let settings = Settings { words: words.clone(), ..session.settings_in_play() };
        parts.extend(settings.level_to_play().map(wording::level));
    }
    parts.join(", ")
}
