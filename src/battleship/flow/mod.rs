//! A whole run, game after game. All three front ends drive this, and decide nothing themselves.

mod event;
mod placed;
#[cfg(test)]
mod tests;
mod view;

pub use event::{Action, Event};
pub use view::{Phase, Tally, View};

use self::placed::{By, Placed};
use self::view::Player;
use super::computer;
use super::level::Level;
use super::opponent::Opponent;
use super::rules::{Game, Illegal, Side};
use crate::cell::Cell;
use crate::player_name::GuestName;
use crate::rng::Rng;

/// Two people take turns at the keyboard before they can both look at the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Naming(Side),
    Placing(Side),
    /// Nobody has to look away. A game against the computer is here from the start.
    Playing,
}

/// The game in progress, and all that is needed to start the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flow {
    opponent: Opponent,
    level: Level,
    players: [Player; 2],
    step: Step,
    game: Game,
    placed: Placed,
    rng: Rng,
}

impl Flow {
    /// A run at the start of its first game.
    pub fn new(opponent: Opponent, level: Level, rng: Rng) -> Self {
        let mut flow = Self {
            opponent,
            level,
            players: Default::default(),
            step: Step::Playing,
            game: Game::new(Side::One),
            placed: Placed::default(),
            rng,
        };
        flow.start_match(opponent);
        flow
    }

    pub fn view(&self) -> View {
        let sea = |side| {
            let sea = self.game.sea(side);
            if self.shows_fleet(side) { sea.clone() } else { sea.in_fog() }
        };
        View {
            opponent: self.opponent,
            level: self.level,
            phase: self.phase(),
            active: self.active(),
            last_placed: self.placed.last(),
            has_random_ships: !self.placed.by_chance().is_empty(),
            starter: self.game.starter(),
            players: self.players.clone(),
            seas: Side::ALL.map(sea),
        }
    }

    /// The event that opens the present step. A front end starts by showing it.
    pub fn opening(&self) -> Event {
        match (self.step, self.opponent) {
            (Step::Naming(side), _) => Event::NameAsked(side),
            (Step::Placing(side), _) => Event::PlacingBegan(side),
            (Step::Playing, Opponent::Computer) => Event::PlacingBegan(Side::One),
            (Step::Playing, Opponent::Human) => Event::BattleBegan { starter: self.game.starter() },
        }
    }

    /// Makes a move. Against the computer, a shot is followed by its reply, unless it won.
    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, Illegal> {
        match action {
            Action::Name(name) => self.take_name(name)?,
            Action::HideFleet => self.hide_fleet()?,
            Action::NewGame => self.start_next_game(),
            Action::NewMatch(opponent) => self.start_match(opponent),
            Action::Fire(cell) => return self.fire(cell),
            Action::SetLevel(level) => {
                self.level = level;
                return Ok(vec![Event::LevelChanged(level)]);
            }
            Action::Place(placement) => {
                let side = self.placer()?;
                self.game.place(side, placement)?;
                self.placed.add(placement.ship, By::Player);
                return Ok(self.fleet_changed(side, vec![Event::Placed(placement)]));
            }
            Action::Remove(ship) => {
                let side = self.placer()?;
                self.game.remove(side, ship)?;
                self.placed.remove(ship);
                return Ok(self.fleet_changed(side, vec![Event::Removed(ship)]));
            }
            Action::PlaceAtRandom => return self.place_at_random(),
        }
        Ok(vec![self.opening()])
    }

    fn active(&self) -> Side {
        match self.step {
            Step::Naming(side) | Step::Placing(side) => side,
            Step::Playing if self.opponent == Opponent::Computer => Side::One,
            Step::Playing => self.game.shooter(),
        }
    }

    fn phase(&self) -> Phase {
        match (self.step, self.game.winner()) {
            (_, Some(winner)) => Phase::Over { winner },
            (Step::Naming(_), None) => Phase::Naming,
            _ if !self.game.is_ready(self.active()) => Phase::Placing,
            (Step::Placing(_), None) => Phase::Hiding,
            (Step::Playing, None) => Phase::Firing,
        }
    }

    /// A fleet is shown only while nobody who could use it is looking.
    fn shows_fleet(&self, side: Side) -> bool {
        let is_alone = match self.opponent {
            Opponent::Computer => side == Side::One,
            Opponent::Human => self.step == Step::Placing(side),
        };
        is_alone || self.game.winner().is_some()
    }

    fn start_match(&mut self, opponent: Opponent) {
        self.opponent = opponent;
        for player in &mut self.players {
            player.wins = 0;
        }
        self.start_game(Side::One);
        if opponent == Opponent::Human {
            self.step = Step::Naming(Side::One);
        }
    }

    /// Between two people the loser starts. The computer never does.
    fn start_next_game(&mut self) {
        let loser =
            self.game.winner().filter(|_| self.opponent == Opponent::Human).map(Side::other);
        self.start_game(loser.unwrap_or(self.game.starter()));
    }

    fn start_game(&mut self, starter: Side) {
        self.game = Game::new(starter);
        self.placed = Placed::default();
        self.step = match self.opponent {
            Opponent::Human => Step::Placing(Side::One),
            Opponent::Computer => {
                self.game
                    .place_at_random(Side::Two, &mut self.rng)
                    .expect("no shot has been fired");
                Step::Playing
            }
        };
    }

    fn take_name(&mut self, name: Option<GuestName>) -> Result<(), Illegal> {
        let Step::Naming(side) = self.step else { return Err(Illegal::NotNow) };
        if name.is_some() {
            self.players[side as usize].name = name;
        }
        self.step = match side {
            Side::One => Step::Naming(Side::Two),
            Side::Two => Step::Placing(Side::One),
        };
        Ok(())
    }

    /// Whose ships may be placed or taken back. Placing one skips the questions for names.
    fn placer(&self) -> Result<Side, Illegal> {
        match self.phase() {
            Phase::Naming => Ok(Side::One),
            Phase::Firing if self.opponent == Opponent::Human => Err(Illegal::NotNow),
            _ => Ok(self.active()),
        }
    }

    /// Places the missing ships. With none missing, it moves those that the player did not place.
    fn place_at_random(&mut self) -> Result<Vec<Event>, Illegal> {
        let side = self.placer()?;
        if self.game.is_ready(side) {
            for ship in self.placed.by_chance() {
                self.game.remove(side, ship)?;
                self.placed.remove(ship);
            }
        }
        let placements = self.game.place_at_random(side, &mut self.rng)?;
        for placement in &placements {
            self.placed.add(placement.ship, By::Chance);
        }
        Ok(self.fleet_changed(side, placements.into_iter().map(Event::Placed).collect()))
    }

    fn fleet_changed(&mut self, side: Side, mut events: Vec<Event>) -> Vec<Event> {
        if self.opponent == Opponent::Human {
            self.step = Step::Placing(side);
        }
        if self.game.is_ready(side) {
            events.push(Event::FleetReady);
        }
        events
    }

    fn hide_fleet(&mut self) -> Result<(), Illegal> {
        self.step = match (self.phase(), self.active()) {
            (Phase::Hiding, Side::One) => Step::Placing(Side::Two),
            (Phase::Hiding, Side::Two) => Step::Playing,
            _ => return Err(Illegal::NotNow),
        };
        self.placed = Placed::default();
        Ok(())
    }

    fn fire(&mut self, cell: Cell) -> Result<Vec<Event>, Illegal> {
        if self.phase() == Phase::Hiding {
            return Err(Illegal::NotNow);
        }
        let mut events = vec![Event::Fired(self.game.shooter(), self.game.fire(cell)?)];
        if self.opponent == Opponent::Computer && self.game.winner().is_none() {
            events.push(self.let_computer_fire());
        }
        if let Some(winner) = self.game.winner() {
            self.players[winner as usize].wins += 1;
            events.push(Event::Ended { winner });
        }
        Ok(events)
    }

    fn let_computer_fire(&mut self) -> Event {
        let its_shots = self.game.sea(Side::One).shots();
        let shot = computer::aim(self.level, its_shots, &mut self.rng)
            .and_then(|cell| self.game.fire(cell).ok())
            .expect("a fleet that is afloat has a cell left, and the computer aims at no other");
        Event::Fired(Side::Two, shot)
    }
}
