//! The peer: plain density, the usual strong method. It shares no code with the computer's aim.
//!
//! It counts the ways in which each ship afloat could lie on each cell, and fires at the highest
//! count. A way that runs through hits counts for far more.

use std::sync::LazyLock;

use hangman_games::battleship::Trial;

const HIT_WEIGHT: u64 = 100;

/// For each length, every way to lie on an empty sea. Bit `10 * row + column` is a cell.
static WAYS: LazyLock<[Vec<u128>; 6]> = LazyLock::new(|| {
    std::array::from_fn(|length| {
        let line = |start: usize, step: usize| (0..length).map(|at| 1 << (start + at * step)).sum();
        let across = (0..100).filter(|start| start % 10 + length <= 10).map(|start| line(start, 1));
        let down = (0..100).filter(|start| start / 10 + length <= 10).map(|start| line(start, 10));
        across.chain(down).collect()
    })
});

pub fn play(trial: &mut Trial) {
    let mut afloat = vec![5, 4, 3, 3, 2];
    // `blocked` is the misses, and the hits that are certain to be on a sunk ship.
    let (mut hits, mut blocked) = (0_u128, 0_u128);
    while !trial.is_over() {
        let mut counts = [0_u64; 100];
        for &way in afloat.iter().flat_map(|&length| ways(length)).filter(|&way| way & blocked == 0)
        {
            let weight = HIT_WEIGHT.pow((way & hits).count_ones());
            let mut open = way & !hits;
            while open != 0 {
                counts[open.trailing_zeros() as usize] += weight;
                open &= open - 1;
            }
        }
        let target = (0..100_u8).max_by_key(|&cell| counts[usize::from(cell)]).unwrap_or_default();
        let cell = 1 << target;
        let (hit, sunk) = trial.fire(target / 10, target % 10).expect("an open cell counts most");
        *(if hit { &mut hits } else { &mut blocked }) |= cell;
        if let Some(length) = sunk {
            afloat.remove(afloat.iter().position(|&one| one == length).expect("it was afloat"));
            let wrecks = ways(length).iter().filter(|&way| way & cell != 0 && way & !hits == 0);
            let certain = wrecks.fold(hits, |certain, way| certain & way);
            (hits, blocked) = (hits & !certain, blocked | certain);
        }
    }
}

fn ways(length: u8) -> &'static [u128] {
    &WAYS[usize::from(length)]
}
