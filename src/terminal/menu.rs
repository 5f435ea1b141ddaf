//! A list of choices that works by keys and by mouse.

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::buttons::Buttons;
use super::input::{Arrow, Input};
use super::theme::Tone;
use super::widgets::{shortened, take_top};

/// The columns between a label and its value.
const GAP: usize = 2;

/// One choice of a [`Menu`].
#[derive(Clone, Debug)]
pub(crate) struct MenuItem<T> {
    label: String,
    value: String,
    action: T,
}

impl<T> MenuItem<T> {
    pub(crate) fn new(label: impl Into<String>, action: T) -> Self {
        Self { label: label.into(), value: String::new(), action }
    }

    /// Shows a setting's present value beside the label.
    pub(crate) fn with_value(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Target {
    Item(usize),
    /// A row that stands for items out of view. It brings this one into view.
    More(usize),
}

/// A menu. Enter takes the marked item, and a click takes the item that was clicked.
///
/// The mouse only underlines what it is over, so a nudge never changes what Enter does.
#[derive(Debug)]
pub(crate) struct Menu<T> {
    items: Vec<MenuItem<T>>,
    /// The index of the item that is number 1, if any item has a number.
    first_numbered: Option<usize>,
    marked: Option<usize>,
    /// Whether "nothing marked" is one of the arrows' stops.
    can_unmark: bool,
    hovered: Option<Target>,
    first_shown: usize,
    targets: Buttons<Target>,
}

impl<T: Clone> Menu<T> {
    /// A menu with its first item marked.
    pub(crate) fn new(items: impl IntoIterator<Item = MenuItem<T>>) -> Self {
        let items = Vec::from_iter(items);
        Self {
            marked: (!items.is_empty()).then_some(0),
            items,
            first_numbered: None,
            can_unmark: false,
            hovered: None,
            first_shown: 0,
            targets: Buttons::default(),
        }
    }

    /// Shows a number before each item. Reading a typed number is left to the caller's field.
    #[cfg_attr(not(test), allow(dead_code, reason = "hangman has no numbered menu"))]
    pub(crate) fn numbered(self) -> Self {
        self.numbered_from(0)
    }

    /// The same, but the items before this index have no number.
    pub(crate) fn numbered_from(self, index: usize) -> Self {
        Self { first_numbered: Some(index), ..self }
    }

    /// Marks another item. With `None`, Enter takes nothing until an arrow is pressed.
    pub(crate) fn marking(self, index: Option<usize>) -> Self {
        let marked = index.filter(|&index| index < self.items.len());
        Self { marked, can_unmark: marked.is_none(), ..self }
    }

    /// What Enter would take.
    pub(crate) fn marked(&self) -> Option<&T> {
        self.marked.map(|index| &self.items[index].action)
    }

    /// The room in which nothing is cut short and nothing scrolls.
    pub(crate) fn size(&self) -> Size {
        let label_column = self.label_column();
        let width = |item: &MenuItem<T>| match item.value.width() {
            0 => item.label.width(),
            value => label_column + GAP + value,
        };
        let widest = self.items.iter().map(width).max().unwrap_or_default();
        let cells = |count| u16::try_from(count).unwrap_or(u16::MAX);
        Size::new(cells(self.prefix(0).width() + widest + 1), cells(self.items.len()))
    }

    /// Applies a key or a click, and gives the action that it chooses.
    pub(crate) fn handle(&mut self, input: &Input) -> Option<T> {
        match input {
            Input::Enter => return self.marked().cloned(),
            Input::Arrow(Arrow::Up) | Input::BackTab => self.step_back(),
            Input::Arrow(Arrow::Down) | Input::Tab => self.step_on(),
            Input::Char(letter) if self.first_numbered.is_none() => self.jump_to(*letter),
            Input::Hover(position) => self.hovered = self.targets.at(*position),
            Input::Click(position) => match self.targets.at(*position)? {
                Target::Item(index) => return Some(self.items[index].action.clone()),
                Target::More(index) => self.marked = Some(index),
            },
            _ => {}
        }
        None
    }

    /// Draws a row for each item. If they do not all fit, the marked one stays in view.
    pub(crate) fn draw(&mut self, frame: &mut Frame, mut area: Rect) {
        self.targets.clear();
        let (count, height) = (self.items.len(), usize::from(area.height));
        let has_arrows = count > height && height > 2;
        let rows = if has_arrows { height - 2 } else { height.max(1) };
        if let Some(marked) = self.marked {
            self.first_shown = self.first_shown.clamp((marked + 1).saturating_sub(rows), marked);
        }
        self.first_shown = self.first_shown.min(count.saturating_sub(rows));
        let (first, end) = (self.first_shown, count.min(self.first_shown + rows));

        let above = (first > 0).then(|| Target::More(first.saturating_sub(rows)));
        let below = (end < count).then(|| Target::More(count.min(end + rows) - 1));
        let items = (first..end).map(|index| Some(Target::Item(index)));
        let arrow = |target| has_arrows.then_some(target).into_iter();
        let label_column = self.label_column();
        for target in arrow(above).chain(items).chain(arrow(below)) {
            let place = take_top(&mut area, 1);
            let Some(target) = target else { continue };
            let mut row = match target {
                Target::Item(index) => self.row(index, label_column, place.width.into()),
                Target::More(index) if index < first => Line::from_iter([Tone::Accent.on("  ▲")]),
                Target::More(_) => Line::from_iter([Tone::Accent.on("  ▼")]),
            };
            if self.hovered == Some(target) {
                row.style = row.style.underlined();
            }
            frame.render_widget(row, place);
            self.targets.add(place, target);
        }
    }

    fn row(&self, index: usize, label_column: usize, width: usize) -> Line<'static> {
        let MenuItem { label, value, .. } = &self.items[index];
        let prefix = self.prefix(index);
        let room = width.saturating_sub(prefix.width());
        let label = shortened(label, room);
        let padding = " ".repeat(label_column.saturating_sub(label.width()) + GAP);
        let value = shortened(value, room.saturating_sub(label.width() + padding.len()));
        if self.marked == Some(index) {
            let text = [prefix, label, padding, value].concat();
            return Line::styled(text, Tone::Strong.style().reversed());
        }
        let label = Tone::Plain.on(label + &padding);
        Line::from_iter([Tone::Accent.on(prefix), label, Tone::Accent.on(value)])
    }

    fn prefix(&self, index: usize) -> String {
        let mark = if self.marked == Some(index) { '►' } else { ' ' };
        let digits = self.items.len().to_string().len();
        match self.first_numbered {
            Some(first) if index >= first => format!("{mark} {:digits$} ", index - first + 1),
            Some(_) => format!("{mark} {:digits$} ", ""),
            None => format!("{mark} "),
        }
    }

    /// The width of the widest label that has a value.
    fn label_column(&self) -> usize {
        let with_value = self.items.iter().filter(|item| !item.value.is_empty());
        with_value.map(|item| item.label.width()).max().unwrap_or_default()
    }

    fn step_on(&mut self) {
        let next = self.marked.map_or(0, |index| index + 1);
        self.marked = if next < self.items.len() { Some(next) } else { self.wrapped_to(0) };
    }

    fn step_back(&mut self) {
        let previous = self.marked.unwrap_or(self.items.len()).checked_sub(1);
        self.marked = previous.or_else(|| self.wrapped_to(self.items.len().checked_sub(1)?));
    }

    fn wrapped_to(&self, index: usize) -> Option<usize> {
        (!self.can_unmark && index < self.items.len()).then_some(index)
    }

    /// Marks the next item that starts with `letter`.
    fn jump_to(&mut self, letter: char) {
        let (count, next) = (self.items.len(), self.marked.map_or(0, |index| index + 1));
        let starts_so = |index: &usize| {
            let first = self.items[*index].label.chars().next();
            first.is_some_and(|first| first.to_lowercase().eq(letter.to_lowercase()))
        };
        self.marked = (next..count).chain(0..next).find(starts_so).or(self.marked);
    }
}

#[cfg(test)]
mod tests {
    use ratatui::Terminal;
    use ratatui::backend::TestBackend;
    use ratatui::layout::Position;

    use super::*;

    const UP: Input = Input::Arrow(Arrow::Up);
    const DOWN: Input = Input::Arrow(Arrow::Down);

    fn menu(labels: &'static str) -> Menu<&'static str> {
        Menu::new(labels.split(' ').map(|label| MenuItem::new(label, label)))
    }

    fn drawn(menu: &mut Menu<&str>, width: u16, height: u16) -> Vec<String> {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        let frame = terminal.draw(|frame| menu.draw(frame, frame.area())).unwrap();
        let rows = frame.buffer.content.chunks(width.into());
        rows.map(|row| row.iter().map(ratatui::buffer::Cell::symbol).collect::<String>())
            .map(|row| row.trim_end().to_owned())
            .collect()
    }

    #[test]
    fn hovering_never_changes_what_enter_takes() {
        let mut menu = menu("ant bee").numbered();
        drawn(&mut menu, 10, 2);
        assert_eq!(menu.handle(&Input::Hover(Position::new(3, 1))), None);
        assert_eq!(drawn(&mut menu, 10, 2), ["► 1 ant", "  2 bee"]);
        assert_eq!(menu.handle(&Input::Enter), Some("ant"));
        assert_eq!(menu.handle(&Input::Click(Position::new(3, 1))), Some("bee"));
    }

    #[test]
    fn arrows_wrap_round_and_a_letter_jumps() {
        let mut menu = menu("ant Bee bat");
        let marks = [UP, DOWN, Input::Char('b'), Input::Char('B'), Input::Char('z')].map(|input| {
            menu.handle(&input);
            *menu.marked().unwrap()
        });
        assert_eq!(marks, ["bat", "ant", "Bee", "bat", "bat"]);
    }

    #[test]
    fn a_menu_that_starts_unmarked_can_be_unmarked_again() {
        let mut menu = menu("ant bee").marking(None);
        let marks = [Input::Tab, UP, UP, DOWN].map(|input| {
            menu.handle(&input);
            menu.handle(&Input::Enter)
        });
        assert_eq!(marks, [Some("ant"), None, Some("bee"), None]);
    }

    #[test]
    fn a_long_menu_scrolls_by_mouse_alone() {
        let mut menu = menu("a b c d e");
        assert_eq!(drawn(&mut menu, 5, 4), ["", "► a", "  b", "  ▼"]);
        assert_eq!(menu.handle(&Input::Click(Position::new(2, 3))), None);
        assert_eq!(drawn(&mut menu, 5, 4), ["  ▲", "  c", "► d", "  ▼"]);
        menu.handle(&Input::Click(Position::new(2, 0)));
        assert_eq!(drawn(&mut menu, 5, 4), ["", "► a", "  b", "  ▼"]);
    }

    #[test]
    fn values_line_up_and_are_cut_short_to_fit() {
        let settings = [("Lives", "10"), ("Topic of words", "animals")];
        let mut menu =
            Menu::new(settings.map(|(label, value)| MenuItem::new(label, "").with_value(value)));
        assert_eq!(menu.size(), Size::new(26, 2));
        assert_eq!(drawn(&mut menu, 23, 2), ["► Lives           10", "  Topic of words  anim…"]);
    }
}
