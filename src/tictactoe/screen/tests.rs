//! The screen over a real session, drawn into a buffer.

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::layout::Position;
use tempfile::TempDir;

use super::draw::{draw, question};
use super::state::UiState;
use crate::i18n::{self, msg};
use crate::terminal::{Arrow, Input, Tone};
use crate::tictactoe::flow::{Prompt, Questions};
use crate::tictactoe::session::Session;
use crate::tictactoe::testing::{cell, session_with, store_of};
use crate::tictactoe::wording;

/// From the start menu to the small board, where Player 1 starts against a friend.
const TO_A_GAME: &str = "↓\r1\r1\r\r\r\r\r";

struct Player {
    session: Session,
    ui: UiState,
    terminal: Terminal<TestBackend>,
    _folder: TempDir,
}

impl Player {
    fn new(width: u16, height: u16) -> Self {
        let (store, folder) = store_of(&["Ada"]);
        let session = session_with(store, Questions::Remembered);
        let mut ui = UiState::new(session.prompt().unwrap(), None, &[]);
        // The hint about the system's language depends on the machine.
        ui.notices.clear();
        let terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        Self { session, ui, terminal, _folder: folder }
    }

    fn give(&mut self, input: &Input) -> &mut Self {
        for input in self.ui.trailing_keys.filter(input) {
            self.apply(&input);
        }
        self
    }

    fn apply(&mut self, input: &Input) {
        self.rows();
        match self.ui.handle(input).map(|action| self.session.act(action, || {})) {
            Some(Ok(updates)) => {
                if let Some(prompt) = self.session.prompt() {
                    self.ui.advance(prompt, self.session.view(), &updates);
                }
            }
            Some(Err(refusal)) => self.ui.refusal = Some(wording::refusal(&refusal)),
            None => {}
        }
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.give(&match key {
                '\r' => Input::Enter,
                '\x1b' => Input::Escape,
                '↑' => Input::Arrow(Arrow::Up),
                '↓' => Input::Arrow(Arrow::Down),
                '←' => Input::Arrow(Arrow::Left),
                _ => Input::Char(key),
            });
        }
        self
    }

    fn rows(&mut self) -> Vec<String> {
        let frame = self.terminal.draw(|frame| draw(frame, &mut self.ui)).unwrap();
        let rows = frame.buffer.content.chunks(frame.area.width.into());
        rows.map(|row| row.iter().map(ratatui::buffer::Cell::symbol).collect()).collect()
    }

    #[track_caller]
    fn find(&mut self, text: &str) -> Position {
        let rows = self.rows();
        let found = (0..).zip(&rows).find_map(|(y, row)| {
            Some(Position::new(row.split_once(text)?.0.chars().count().try_into().ok()?, y))
        });
        found.unwrap_or_else(|| panic!("no {text:?} in:\n{}", rows.join("\n")))
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        self.find(text);
        self
    }

    #[track_caller]
    fn click(&mut self, text: &str) -> &mut Self {
        let position = self.find(text);
        self.give(&Input::Hover(position)).give(&Input::Click(position))
    }

    /// The middle of a cell of the small board.
    fn place_of(&mut self, name: &str) -> Position {
        let Position { x, y } = self.find("┼");
        let cell = cell(name);
        Position::new(x - 6 + 13 * u16::from(cell.column), y - 3 + 6 * u16::from(cell.row))
    }

    fn moves(&self) -> usize {
        let board = self.ui.view.as_ref().unwrap().board;
        board.size().cells().filter(|&cell| board.mark_at(cell).is_some()).count()
    }
}

#[test]
fn enter_on_the_first_screen_starts_a_game_and_the_numbers_stay() {
    for (width, height) in [(80, 24), (40, 12)] {
        let mut player = Player::new(width, height);
        let rows = ["►   Play now", "1 Log in", "2 Create new account", "3 Quit game"];
        assert!(rows.map(|text| player.find(text).y).is_sorted());
        player.press("\r").shows("Computer").shows("move:");
        let before = player.moves();
        assert_eq!(player.press("↑← ").moves(), before + 2);
    }
}

#[test]
fn y_and_n_need_no_enter_and_what_follows_from_habit_does_no_harm() {
    for (yes, no) in [("y", "n"), ("y\r", "n\r"), ("yes\r", "no\r")] {
        let mut player = Player::new(80, 24);
        player.press("2\rBob\r").press(no).shows("Username:");
        player.press("Cy\r").press(yes).shows("Email:").press("\x1b").press(TO_A_GAME);
        assert_eq!(player.press("a1\r\x1b2\r").press(no).moves(), 1);
        player.press("b1\ra2\rb2\ra3\r").shows("Play again? (y/n)").press(yes).shows("move:");
        assert!(player.ui.refusal.is_none() && player.ui.field.is_empty());
        player.press("a1\rb1\ra2\rb2\ra3\r").press(&no[..1]);
        assert_eq!(player.session.prompt(), None);
    }
}

#[test]
fn stop_quits_where_its_first_letter_means_yes() {
    i18n::switch_to("es");
    let mut player = Player::new(80, 24);
    player.press(TO_A_GAME).press("a1\rb1\ra2\rb2\ra3\rstop\r");
    assert_eq!(player.session.prompt(), None);
}

#[test]
fn an_enter_too_many_never_plays() {
    let mut player = Player::new(80, 24);
    player.press(TO_A_GAME).press("\r\r").shows("Type a move first");
    player.press("2\r").shows("Which column in row 2?").press("\r").shows("move:").press("\r");
    player.press("↑z9\r").shows("off the board").press("\r");
    assert_eq!(player.moves(), 0);
    player.press("↑↑\r\r").shows("B1 is taken").press("a1\r\r");
    assert_eq!(player.moves(), 2);
    player.press("3\r←←\r");
    assert_eq!(player.ui.view.unwrap().last_move, Some(cell("a3")));
}

#[test]
fn the_mouse_never_changes_what_enter_does() {
    let mut player = Player::new(80, 24);
    let quit = player.find("Quit game");
    player.give(&Input::Hover(quit)).shows("►   Play now").press("↓\r");
    let leave = player.find("Start menu");
    player.give(&Input::Hover(leave)).press("\r").shows("Who is the opponent?");
    player.press("1\r\r\r\r\r");
    let corner = player.place_of("a1");
    assert_eq!(player.give(&Input::Hover(corner)).press("\r").moves(), 0);
}

#[test]
fn a_double_click_on_a_menu_plays_no_cell() {
    let mut player = Player::new(80, 24);
    player.press(TO_A_GAME).press("\x1b2\r");
    let resume = Input::Click(player.find("► No"));
    assert_eq!(player.give(&resume).give(&resume).moves(), 0);
    assert_eq!(player.give(&resume).moves(), 1);
}

#[test]
fn escape_clears_then_opens_the_menu_and_leaving_is_asked_first() {
    let mut player = Player::new(80, 24);
    player.press(TO_A_GAME).press("a1\rb\x1b").shows("move:").press("\x1b").shows("New game");
    for choice in ["2", "4", "5"] {
        player.press(choice).press("\r").shows("► No").press("\r");
        assert_eq!(player.moves(), 1);
        player.press("\x1b");
    }
    assert_eq!(player.press("2\ry\r").moves(), 0);
    player.press("\x1b5\r").click("Yes");
    assert_eq!(player.session.prompt(), None);
}

#[test]
fn a_move_is_taken_back_by_word_key_and_button() {
    for (width, height) in [(80, 24), (40, 12)] {
        let mut player = Player::new(width, height);
        player.click("Quick game").click("3x3").press("a1\rb1\rc1\ra2\rb2\r");
        assert_eq!(player.press("<").moves(), 4);
        assert_eq!(player.press("/undo\r").moves(), 3);
        assert_eq!(player.press("undo\r").shows("Taken back: C1.").moves(), 2);
        assert_eq!(player.press("a-\x1b").moves(), 2);
        assert_eq!(player.press("-").moves(), 1);
        assert_eq!(player.click("< undo").moves(), 0);
        player.press("-").shows("There is no move");
    }
}

#[test]
fn an_account_is_told_in_every_language_that_a_win_after_an_undo_does_not_count() {
    for language in i18n::languages() {
        i18n::switch_to(language);
        let mut player = Player::new(40, 12);
        // One of the two cells is free, whoever starts.
        player.press("1\rAda\r\r\r\r\r\rb1\rb3\r-");
        assert_eq!(player.ui.notices.last().unwrap().text, msg!("tictactoe-uncounted"));
        assert_nothing_is_cut(&mut player);
    }
}

#[test]
fn help_returns_to_where_it_was_opened() {
    let mut player = Player::new(80, 24);
    player.press(TO_A_GAME).press("a1\rhelp\r").shows("3   . | X | .").shows("A   B   C   D   E");
    assert_eq!(player.press("\r").moves(), 1);
    player.press("b1\ra2\rb2\ra3\r?").shows("Game instructions").press("\x1b").shows(" wins!");
    player.press("\r").shows("Type 1 to play").shows(" wins!").shows("5 moves").press("stop\r");
    assert_eq!(player.session.prompt(), None);
}

#[test]
fn a_player_with_only_a_mouse_meets_no_dead_end() {
    let mut player = Player::new(80, 24);
    player.click("Log in").click("Esc back").click("Play as a guest");
    player.click("Read game instructions").click("Take turns");
    player.click("View win count").click("Player 1: 0 wins");
    player.click("Start the game").click("Another player").click("3x3").click("Whoever starts");
    player.click("Enter confirm").click("to be Player 2").click("? help").click("Esc back");
    for name in ["a1", "b1", "a2", "b2", "a3"] {
        let place = player.place_of(name);
        player.give(&Input::Click(place));
    }
    player.shows(" wins!").click("Play again").click("Esc menu").click("Main menu").click("Yes");
    player.click("Start menu").click("Quit game");
    assert_eq!(player.session.prompt(), None);

    let mut small = Player::new(40, 12);
    small.click("Play as a guest").click("Read game instructions");
    let mut seen = String::new();
    for _ in 0..10 {
        if matches!(small.ui.prompt, Prompt::Instructions(_)) {
            seen += &small.rows().concat();
            small.click("Game instructions");
        }
    }
    assert!(seen.contains("5   . | . | . | . |[X]"), "{seen}");
    small.shows("Main menu");
}

#[test]
fn the_board_and_the_logo_grow_with_the_terminal() {
    let measure = |width, height| {
        let mut player = Player::new(width, height);
        let logo = player.rows().iter().filter(|row| row.contains('█')).count();
        let rule = player.press(TO_A_GAME).rows().into_iter().find(|row| row.contains('┼'));
        (logo, rule.unwrap().split('┼').nth(1).unwrap().chars().count())
    };
    let sizes =
        [(40, 12), (80, 24), (120, 36), (200, 60)].map(|(width, height)| measure(width, height));
    assert_eq!(sizes, [(0, 3), (3, 12), (6, 20), (6, 36)]);
}

/// What must be read whole on this screen. A refusal may push the rest of the news out.
fn required_texts(ui: &UiState) -> Vec<String> {
    let mut texts = vec![question(&ui.prompt)];
    texts.extend(wording::heading(&ui.prompt).filter(|_| ui.view.is_none()));
    if let Prompt::Menu(menu) = ui.prompt {
        texts.extend(menu.choices().into_iter().map(wording::choice));
        texts.extend(menu.unnumbered_choices().iter().copied().map(wording::choice));
    }
    match &ui.refusal {
        Some(refusal) => texts.push(refusal.text.clone()),
        None if matches!(ui.prompt, Prompt::Instructions(_)) => {}
        None => {
            texts.extend(ui.notices.iter().map(|notice| notice.text.clone()));
            texts.extend(wording::notes(&ui.prompt));
        }
    }
    texts
}

#[track_caller]
fn assert_nothing_is_cut(player: &mut Player) {
    let screen = player.rows().join("\n");
    for text in required_texts(&player.ui) {
        // Lines break at spaces and hyphens, and inside a word that is longer than the panel.
        for word in text.split([' ', '-']) {
            let start: String = word.chars().take(17).collect();
            assert!(screen.contains(&start), "{text:?} is cut:\n{screen}");
        }
    }
}

#[test]
fn no_screen_overflows_in_any_language() {
    // Every page and every refusal, on both boards.
    let steps = "9|2|!|computer|Ada|Bob|x|y|bob|a@b..c|ada@example.com|bob@example.com|y|\
                 1|a.b|Bob|Cy|3|1|cy@example.com|3|4|2||3||1|\x1b|4|4||1|1|5|3|!|Jo|jo||\
                 |undo|zz|f9|2|!|a|a2|\x1b|4|x||a5|b2|b5|c2|c5|d2||undo|9|2|\x1b|4|\
                 1|Ada|3|1|3|3||a1|b1|a2|b2|a3|1|a1|b2|c3|b1|b3|a3|c1|c2|a2|1|a1|b1|a2|b2|a3|2|3";
    for language in i18n::languages() {
        i18n::switch_to(language);
        for (width, height) in [(80, 24), (40, 12)] {
            let mut player = Player::new(width, height);
            player.ui.notices.push(Tone::Plain.on(msg!("language-hint", code = language)));
            assert_nothing_is_cut(&mut player);
            for step in steps.split('|') {
                assert_nothing_is_cut(player.press(step).press(if step == "\x1b" {
                    ""
                } else {
                    "\r"
                }));
            }
            assert!(matches!(player.ui.prompt, Prompt::WinCount(_)), "{:?}", player.ui.prompt);
        }
    }
}
