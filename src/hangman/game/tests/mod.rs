//! The flow, played as a front end would play it. Nothing here uses anything but the core.

mod articles;
mod changes;
mod classroom;
mod evil;
mod reverse;
mod rounds;
mod solver;
mod spelling;
mod support;
mod undo;

#[test]
fn the_example_in_the_documentation() {
    use super::round::InvalidGuess;
    use super::{Guess, Letters, Outcome, Round, Verdict, Word};

    include!("../example.rs");
}
