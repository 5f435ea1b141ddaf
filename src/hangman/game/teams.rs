//! The rules of a match: who plays, whose turn it is, and the points.

use std::collections::HashSet;
use std::ops::{Deref, RangeInclusive};

pub const TEAM_COUNTS: RangeInclusive<usize> = 2..=6;
pub const LONGEST_NAME: usize = 20;

/// Why a list of names cannot be the teams.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TeamsError {
    Count,
    EmptyName,
    LongName(String),
    SameName(String),
}

/// Two to six different names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamNames(Vec<String>);

/// One side of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Team {
    pub name: String,
    pub points: usize,
}

/// A match in play. It runs on from round to round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Teams {
    teams: Vec<Team>,
    turn: usize,
}

impl TeamNames {
    /// Reads names that are separated by commas.
    pub fn parse(text: &str) -> Result<Self, TeamsError> {
        let names: Vec<String> = text.split(',').map(|name| name.trim().to_owned()).collect();
        if !TEAM_COUNTS.contains(&names.len()) {
            return Err(TeamsError::Count);
        }
        let mut seen = HashSet::new();
        for name in &names {
            if name.is_empty() {
                return Err(TeamsError::EmptyName);
            } else if name.chars().count() > LONGEST_NAME {
                return Err(TeamsError::LongName(name.clone()));
            } else if !seen.insert(name.to_lowercase()) {
                return Err(TeamsError::SameName(name.clone()));
            }
        }
        Ok(Self(names))
    }
}

impl Deref for TeamNames {
    type Target = [String];

    fn deref(&self) -> &[String] {
        &self.0
    }
}

impl Teams {
    /// A match with no points, in which the first team starts.
    pub fn new(names: &TeamNames) -> Self {
        let teams = names.iter().map(|name| Team { name: name.clone(), points: 0 });
        Self { teams: teams.collect(), turn: 0 }
    }

    /// Every team, in the order of play.
    pub fn all(&self) -> &[Team] {
        &self.teams
    }

    /// The team that guesses next.
    pub fn current(&self) -> &Team {
        &self.teams[self.turn]
    }

    /// Gives the current team these points, and passes the turn.
    pub fn record_guess(&mut self, points: usize) {
        let team = &mut self.teams[self.turn];
        team.points = team.points.saturating_add(points);
        self.pass_turn();
    }

    /// Gives the turn to the next team.
    pub fn pass_turn(&mut self) {
        self.turn = (self.turn + 1) % self.teams.len();
    }

    /// The team of this name, whatever its capitals.
    pub fn named(&mut self, name: &str) -> Option<&mut Team> {
        self.teams.iter_mut().find(|team| team.name.to_lowercase() == name.to_lowercase())
    }

    /// The names of the teams with the most points. More than one is a draw.
    pub fn leaders(&self) -> Vec<&str> {
        let most = self.teams.iter().map(|team| team.points).max();
        let leaders = self.teams.iter().filter(|team| Some(team.points) == most);
        leaders.map(|team| team.name.as_str()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn teams_are_two_to_six_different_names_of_up_to_twenty_characters() {
        let longest = "é".repeat(LONGEST_NAME);
        assert_eq!(TeamNames::parse(&format!(" Owls ,{longest}")).unwrap()[..], ["Owls", &longest]);
        for (text, error) in [
            ("Owls", TeamsError::Count),
            ("a,b,c,d,e,f,g", TeamsError::Count),
            ("Owls, ", TeamsError::EmptyName),
            ("Owls,owls", TeamsError::SameName("owls".to_owned())),
            (&format!("a,{longest}s"), TeamsError::LongName(format!("{longest}s"))),
        ] {
            assert_eq!(TeamNames::parse(text), Err(error));
        }
    }

    #[test]
    fn the_teams_with_the_most_points_lead() {
        let mut teams = Teams::new(&TeamNames::parse("A,B,C").unwrap());
        for positions in [2, 1, 2] {
            teams.record_guess(positions);
        }
        assert_eq!(teams.leaders(), ["A", "C"]);
    }
}
