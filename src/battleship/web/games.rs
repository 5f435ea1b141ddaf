//! The games that the server holds.

use std::num::NonZeroUsize;

use lru::LruCache;
use rand::RngExt;

use crate::battleship::flow::Flow;
use crate::rng;

pub(super) const MAX_GAMES: NonZeroUsize = NonZeroUsize::new(10_000).unwrap();

/// At most [`MAX_GAMES`] games. One more drops the game that has been idle longest.
pub(super) struct Games(LruCache<String, Flow>);

impl Default for Games {
    fn default() -> Self {
        Self(LruCache::new(MAX_GAMES))
    }
}

impl Games {
    /// Keeps a game, and gives its id.
    pub(super) fn add(&mut self, flow: Flow) -> String {
        // Each id has a generator fresh from the system, so no seed or other id says anything of it.
        let id = format!("{:032x}", rng::seeded(None).random::<u128>());
        self.0.put(id.clone(), flow);
        id
    }

    /// Finds a game, which counts as using it.
    pub(super) fn find(&mut self, id: &str) -> Option<&mut Flow> {
        self.0.get_mut(id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::level::Level;
    use crate::battleship::opponent::Opponent;

    #[test]
    fn a_full_server_drops_the_longest_idle_game_and_no_other() {
        let flow = Flow::new(Opponent::Computer, Level::Easy, rng::seeded(Some(1)));
        let mut games = Games::default();
        let ids: Vec<String> = (0..MAX_GAMES.get()).map(|_| games.add(flow.clone())).collect();
        assert!(games.find(&ids[0]).is_some());
        let newest = games.add(flow);
        let dropped: Vec<&String> = ids.iter().filter(|id| games.find(id).is_none()).collect();
        assert_eq!(dropped, [&ids[1]]);
        assert!(games.find(&newest).is_some());
    }
}
