//! `accepted.txt`: the few faults that a reader has found to be none.

const PATH: &str = "tests/lab/src/words/accepted.txt";

pub(super) fn load() -> anyhow::Result<String> {
    xtask::tools::read(PATH)
}

/// The faults of a language that are not accepted, and a fault for each exception no longer needed.
pub(super) fn remaining(accepted: &str, code: &str, faults: &[String]) -> Vec<String> {
    let prefix = format!("words/{code}: ");
    let accepted: Vec<&str> =
        accepted.lines().filter_map(|line| line.strip_prefix(&prefix)).collect();
    let real = faults.iter().filter(|fault| !accepted.contains(&fault.as_str())).cloned();
    let unused = accepted.iter().filter(|&line| !faults.iter().any(|fault| fault == line));
    real.chain(unused.map(|line| format!("remove from {PATH}: {line}"))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exception_covers_one_fault_of_one_language_and_must_be_used() {
        let accepted = "# A note\nwords/de: one\nwords/de: gone\nwords/fr: two";
        assert_eq!(
            remaining(accepted, "de", &["one".to_owned(), "two".to_owned()]),
            ["two", "remove from tests/lab/src/words/accepted.txt: gone"]
        );
    }
}
