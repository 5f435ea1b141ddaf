//! The picture on a large screen. It is drawn from strokes, so it grows to any size.

use ratatui::Frame;
use ratatui::layout::Rect;

use super::pixels::paint;
use crate::hangman::game::Board;
use crate::hangman::settings::Picture;
use crate::hangman::ui::picture::Mood;
use crate::terminal::Tone;

/// The number of frames in which the figure jumps to safety.
pub const RESCUE_FRAMES: u8 = 8;

/// A point in a square of 100 by 100, from its top left corner.
type Point = (i32, i32);

/// From, to and half the thickness. A stroke of no length is a disc.
type Stroke = (Point, Point, f64);

/// The ground, with a tuft of grass and a bush.
const GROUND: [Stroke; 7] = [
    ((0, 97), (100, 97), 2.0),
    ((27, 94), (24, 88), 0.8),
    ((28, 94), (28, 86), 0.8),
    ((29, 94), (32, 88), 0.8),
    ((93, 92), (93, 92), 4.5),
    ((97, 88), (97, 92), 2.8),
    ((97, 88), (95, 88), 2.8),
];
const SUN: Point = (87, 12);
/// The ends of the rays on one side of the sun.
const RAYS: [(Point, Point); 4] =
    [((0, 8), (0, 11)), ((6, 6), (8, 8)), ((8, 0), (11, 0)), ((6, -6), (8, -8))];
/// What each of the first four misses adds. The head comes next, and then the limbs.
const GALLOWS: [&[Stroke]; 4] = [
    &[((12, 6), (12, 92), 2.2), ((4, 92), (20, 92), 2.2)],
    &[((12, 6), (54, 6), 2.2)],
    &[((12, 26), (32, 6), 1.8)],
    &[((50, 6), (50, 18), 0.8)],
];
/// The body, the arms and the legs, from the middle of the head.
const LIMBS: [(Point, Point); 5] = [
    ((0, 13), (0, 33)),
    ((0, 18), (-13, 29)),
    ((0, 18), (13, 29)),
    ((0, 33), (-10, 49)),
    ((0, 33), (10, 49)),
];
const RAISED_ARMS: [(Point, Point); 2] = [((0, 22), (-19, 8)), ((0, 22), (19, 8))];
/// The balloons, from the knot of their strings. The last bursts first.
const BALLOONS: [Point; 10] = [
    (0, -13),
    (-14, -11),
    (14, -11),
    (-7, -25),
    (7, -25),
    (-21, -23),
    (21, -23),
    (-28, -10),
    (28, -10),
    (35, -22),
];
const CONFETTI: [Point; 8] =
    [(-19, -6), (-13, -17), (-4, -26), (3, -18), (19, -8), (-17, 28), (17, 26), (21, 35)];
/// Where the strings of the balloons meet, and how far that sinks until the basket stands.
const KNOT: Point = (36, 33);
const LANDED: i32 = 17;
/// Where the head is on the gallows.
const HANGING: Point = (50, 30);
/// Where the head of the rescued figure ends up.
const SAFE: Point = (74, 44);

/// A moment of a round, to be drawn.
pub struct Scene<'a> {
    pub picture: Picture,
    pub board: &'a Board,
    pub starting_lives: u8,
    /// After a win, the frame of the rescue.
    pub rescue: Option<u8>,
}

impl Scene<'_> {
    /// Draws the picture in the largest square that fits.
    pub fn draw(&self, frame: &mut Frame, area: Rect) {
        let side = area.width.min(2 * area.height);
        let mut canvas = Canvas { side, origin: (0, 0), strokes: Vec::new() };
        canvas.landscape();
        let lives = self.board.lives;
        let mood = Mood::of(lives, self.starting_lives);
        // The basket sinks as the balloons burst.
        let sunk = LANDED * i32::from(self.starting_lives - lives) / i32::from(self.starting_lives);
        match (self.picture, self.rescue.map(i32::from)) {
            (Picture::Balloons, None) => canvas.balloons(lives, sunk, mood),
            (Picture::Balloons, Some(step)) => canvas.landing(lives, sunk, step),
            (_, None) => canvas.gallows(self.board, Some(mood)),
            (_, Some(step)) => {
                canvas.gallows(self.board, None);
                canvas.cheer(
                    (between(HANGING.0, SAFE.0, step), between(HANGING.1, SAFE.1, step)),
                    step,
                );
            }
        }
        paint(frame, Rect { width: side, height: side / 2, ..area }, |x, y| canvas.tone_at(x, y));
    }
}

/// The way from `from` to `to` at this frame of the rescue.
fn between(from: i32, to: i32, step: i32) -> i32 {
    from + (to - from) * step / i32::from(RESCUE_FRAMES)
}

/// Strokes in the order of their drawing, measured in pixels. One with no tone rubs out.
struct Canvas {
    side: u16,
    origin: Point,
    strokes: Vec<([f64; 4], f64, Option<Tone>)>,
}

impl Canvas {
    fn landscape(&mut self) {
        for stroke in GROUND {
            self.stroke(stroke, Some(Tone::Good));
        }
        self.origin = SUN;
        self.stroke(((0, 0), (0, 0), 4.5), Some(Tone::Caution));
        for ((x0, y0), (x1, y1)) in RAYS {
            for ray in [((x0, y0), (x1, y1), 0.8), ((-x0, -y0), (-x1, -y1), 0.8)] {
                self.stroke(ray, Some(Tone::Caution));
            }
        }
        self.origin = (0, 0);
    }

    /// Draws the gallows, with the figure if it has a `mood`.
    fn gallows(&mut self, board: &Board, mood: Option<Mood>) {
        let parts = 10_usize.saturating_sub(board.lives.into());
        let tone = |part: usize, usual| {
            if part + 1 == parts && board.just_missed() { Tone::Bad } else { usual }
        };
        for (part, strokes) in GALLOWS.into_iter().enumerate().take(parts) {
            for &stroke in strokes {
                self.stroke(stroke, Some(tone(part, Tone::Plain)));
            }
        }
        self.origin = HANGING;
        if let Some(mood) = mood.filter(|_| parts > GALLOWS.len()) {
            for (part, (from, to)) in (GALLOWS.len() + 1..parts).zip(LIMBS) {
                self.stroke((from, to, 1.8), Some(tone(part, Tone::Accent)));
            }
            self.head(mood, tone(GALLOWS.len(), Tone::Accent));
        }
    }

    /// The figure in a basket that has sunk by `sunk`.
    fn balloons(&mut self, lives: u8, sunk: i32, mood: Mood) {
        self.origin = (KNOT.0, KNOT.1 + sunk);
        self.basket();
        self.bunch(lives);
        self.origin = (KNOT.0, KNOT.1 + sunk + 21);
        self.head(mood, Tone::Accent);
    }

    /// The basket lands with the figure in it, and then the figure stands beside it and cheers.
    fn landing(&mut self, lives: u8, sunk: i32, step: i32) {
        let half = i32::from(RESCUE_FRAMES) / 2;
        if step < half {
            return self.balloons(lives, between(sunk, LANDED, 2 * step + 2), Mood::Happy);
        }
        let step = 2 * (step - half);
        self.origin = (between(KNOT.0, KNOT.0 - 8, step.max(4)), KNOT.1 + LANDED);
        self.basket();
        // The balloons are let go.
        self.origin.1 -= between(6, 17, step);
        self.bunch(lives.min(7));
        self.cheer(SAFE, step);
    }

    fn basket(&mut self) {
        for corner in [-17, 17] {
            self.stroke(((0, 0), (corner, 6), 0.8), Some(Tone::Plain));
            self.stroke(((corner, 6), (corner, 36), 0.8), Some(Tone::Plain));
        }
        for row in [36, 39, 42] {
            self.stroke(((row - 51, row), (51 - row, row), 2.5), Some(Tone::Plain));
        }
    }

    fn bunch(&mut self, count: u8) {
        let balloons = &BALLOONS[..BALLOONS.len().min(count.into())];
        for &balloon in balloons {
            self.stroke(((0, 0), balloon, 0.8), Some(Tone::Plain));
        }
        let tones = [Tone::Bad, Tone::Good, Tone::Good, Tone::Accent, Tone::Accent];
        for (&(x, y), tone) in balloons.iter().zip(tones.into_iter().cycle()) {
            self.stroke(((x, y - 1), (x, y), 5.9), Some(tone));
        }
    }

    /// The figure with its arms up, and confetti that spreads with each frame.
    fn cheer(&mut self, head: Point, step: i32) {
        self.origin = head;
        for (from, to) in [LIMBS[0], LIMBS[3], LIMBS[4]].into_iter().chain(RAISED_ARMS) {
            self.stroke((from, to, 1.8), Some(Tone::Good));
        }
        for ((x, y), tone) in CONFETTI.into_iter().zip([Tone::Bad, Tone::Accent].iter().cycle()) {
            let piece = (between(4 * x / 5, x, step), between(4 * y / 5, y, step));
            self.stroke((piece, piece, 1.8), Some(*tone));
        }
        self.head(Mood::Happy, Tone::Good);
    }

    fn head(&mut self, mood: Mood, tone: Tone) {
        self.stroke(((0, 0), (0, 0), 12.6), Some(tone));
        // The outline must stay a pixel thick in a small picture.
        let outline = (100.0 / f64::from(self.side)).max(1.9);
        self.stroke(((0, 0), (0, 0), 12.6 - outline), None);
        let eye_top = if mood == Mood::Lost { -3 } else { -5 };
        // Half of the face; the other half mirrors it.
        let mouth = match mood {
            Mood::Happy => [((0, 6), (3, 6)), ((3, 6), (5, 4))],
            Mood::Unsure => [((0, 5), (3, 5)); 2],
            Mood::Worried | Mood::Lost => [((0, 3), (2, 3)), ((2, 3), (5, 6))],
        };
        let eye =
            if mood == Mood::Lost { ((3, eye_top), (6, -3)) } else { ((4, eye_top), (4, -3)) };
        for (from, to) in mouth.into_iter().chain([eye]) {
            for side in [-1, 1] {
                self.stroke(((side * from.0, from.1), (side * to.0, to.1), 0.8), Some(tone));
            }
        }
    }

    /// Ends are rounded to whole pixels from the origin, which keeps a figure symmetrical.
    fn stroke(&mut self, (from, to, radius): Stroke, tone: Option<Tone>) {
        let scale = f64::from(self.side) / 100.0;
        let pixels = |units: i32| (f64::from(units) * scale).round();
        let (x, y) = (pixels(self.origin.0), pixels(self.origin.1));
        let ends = [x + pixels(from.0), y + pixels(from.1), x + pixels(to.0), y + pixels(to.1)];
        self.strokes.push((ends, (radius * scale).max(0.5), tone));
    }

    fn tone_at(&self, x: u16, y: u16) -> Option<Tone> {
        let covers = |&&([x0, y0, x1, y1], radius, _): &&([f64; 4], f64, _)| {
            let (dx, dy, px, py) = (x1 - x0, y1 - y0, f64::from(x) - x0, f64::from(y) - y0);
            let along = ((px * dx + py * dy) / (dx * dx + dy * dy).max(1.0)).clamp(0.0, 1.0);
            (px - along * dx).powi(2) + (py - along * dy).powi(2) <= radius * radius
        };
        self.strokes.iter().rev().find(covers)?.2
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use ratatui::Terminal;
    use ratatui::backend::TestBackend;

    use super::*;

    #[test]
    fn each_number_of_lives_and_each_frame_of_the_rescue_looks_different() {
        for picture in [Picture::Gallows, Picture::Balloons] {
            let drawn = |lives, rescue| {
                let mut terminal = Terminal::new(TestBackend::new(44, 22)).unwrap();
                let board = Board::new(Vec::new(), lives);
                let scene = Scene { picture, board: &board, starting_lives: 10, rescue };
                terminal.draw(|frame| scene.draw(frame, frame.area())).unwrap();
                terminal.backend().to_string()
            };
            let rounds = (0..=10).map(|lives| drawn(lives, None));
            let rescues = (0..=RESCUE_FRAMES).map(|step| drawn(7, Some(step)));
            assert_eq!(rounds.chain(rescues).collect::<HashSet<_>>().len(), 20, "{picture:?}");
        }
    }
}
