//! Laying the player's corrections over a table. What follows sees an ordinary table.

use super::corrections::{Corrections, RowId};
use super::table::{Row, Table};

/// The corrected table of a sheet, and the id of each of its rows.
pub fn table(table: &Table, sheet: usize, corrections: &Corrections) -> (Table, Vec<RowId>) {
    let mut corrected = Table::with_columns(table.columns.clone());
    let mut ids = Vec::new();
    let mut push = |id: RowId, line: usize, cells: Vec<String>| {
        for row in corrections.edited(id, cells) {
            corrected.push(line, row.cells);
            // A table takes no empty row.
            ids.resize(corrected.len(), row.id);
        }
    };
    let mut added = corrections.added_rows(sheet);
    let mut line = 0;
    for (row, id) in table.rows().zip(RowId::of_each_row(sheet, table.rows().map(Row::cells))) {
        line = row.line;
        push(id, line, row.cells().map(str::to_owned).collect());
        for below in added.extract_if(id.below(), |_| true) {
            push(below, line, Vec::new());
        }
    }
    // The rows above these are gone from the file.
    for id in added {
        push(id, line, Vec::new());
    }
    (corrected, ids)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hangman::import::{CellChange, ColumnSplit, SplitTarget};

    /// The corrected rows of `text`, whose cells are between bars, and their ids.
    fn applied(corrections: &Corrections, text: &str) -> (Vec<String>, Vec<RowId>) {
        let mut table = Table::default();
        (1..).zip(text.lines()).for_each(|(line, row)| table.push(line, row.split('|')));
        let (table, ids) = super::table(&table, 0, corrections);
        (table.rows().map(|row| row.cells().collect::<Vec<_>>().join("|")).collect(), ids)
    }

    fn change(column: usize, old: &str, new: &str) -> CellChange {
        CellChange { column, old: old.to_owned(), new: new.to_owned() }
    }

    fn split(sign: &str, parts: usize, from_end: bool) -> ColumnSplit {
        ColumnSplit {
            column: 0,
            sign: sign.to_owned(),
            parts,
            from_end,
            target: SplitTarget::NewColumns,
        }
    }

    #[test]
    fn a_cell_is_cut_at_its_first_sign_at_each_or_at_its_last() {
        assert_eq!(split(";", 2, false).cut("a; b; c"), ["a", "b; c"]);
        assert_eq!(split(" ", 9, false).cut("a   b c"), ["a", "b", "c"]);
        assert_eq!(split(" ", 2, true).cut("give up aufgeben"), ["give up", "aufgeben"]);
        assert_eq!(split("(", 2, false).cut("cat (a pet) 1"), ["cat", "a pet 1"]);
        assert_eq!(split("(", 2, true).cut("cat"), ["cat"]);
    }

    #[test]
    fn edits_before_and_after_a_split_keep_their_cells() {
        let text = "cat~pet|x\ndog|y";
        let mut corrections = Corrections::default();
        let (_, ids) = applied(&corrections, text);
        corrections.change_cell(ids[0], change(1, "x", "before"));
        corrections.split_column(0, split("~", 2, false));
        corrections.change_cell(ids[1], change(1, "", "after"));
        assert_eq!(applied(&corrections, text).0, ["cat|pet|before", "dog|after|y"]);
    }

    #[test]
    fn an_edit_stays_with_its_row_and_gives_way_to_a_change_in_the_file() {
        let mut corrections = Corrections::default();
        let (_, old) = applied(&corrections, "ox|1\nox|1\nhen|2");
        corrections.change_cell(old[1], change(1, "1", "second"));
        corrections.change_cell(old[2], change(1, "2", "mine"));
        let (rows, _) = applied(&corrections, "ant\nhen|3\nox|1\nox|1");
        assert_eq!(rows, ["ant", "hen|3", "ox|1", "ox|second"]);
    }

    #[test]
    fn an_added_row_outlives_the_row_above_it() {
        let mut corrections = Corrections::default();
        let (_, ids) = applied(&corrections, "ant\nbee");
        let row = corrections.new_row(0, Some(ids[0]));
        corrections.change_cell(row, change(0, "", "new"));
        assert_eq!(applied(&corrections, "ant\nbee").0, ["ant", "new", "bee"]);
        assert_eq!(applied(&corrections, "bee").0, ["bee", "new"]);
    }

    #[test]
    fn a_changed_row_is_followed_and_a_deleted_one_is_not() {
        for (text, left_out) in [("ant\nbea\ncat", Some(1)), ("ant\ncat", None)] {
            let mut corrections = Corrections::default();
            let (_, old) = applied(&corrections, "ant\nbee\ncat");
            corrections.left_out.insert(old[1]);
            let (_, new) = applied(&corrections, text);
            corrections.follow(&old, &new);
            assert_eq!(new.iter().position(|row| corrections.left_out.contains(row)), left_out);
        }
    }
}
