//! Tables that stand side by side, under one row of headers.

use super::header::Header;
use crate::hangman::import::limits::HEADER_COLUMNS;
use crate::hangman::import::names::Name;
use crate::hangman::import::options::{Options, Role};
use crate::hangman::import::table::Table;

/// Each copy is a pass over all the rows.
const MOST_COPIES: usize = 20;

/// Where a header repeats, as `Word,Clue,Word,Clue` does, moves each further table below the first.
pub fn stack_tables(table: Table, options: &Options) -> Table {
    let Some(header) = Header::find(&table) else { return table };
    let names: Vec<(usize, &str)> = header.row.filled().take(HEADER_COLUMNS).collect();
    // A last column of remarks belongs to none of the tables.
    let without_remarks = || {
        let (&(column, name), names) = names.split_last()?;
        let is_remark = matches!(Name::loose(name), None | Some(Name::Other | Name::Example));
        is_remark.then_some((names, column))
    };
    let repeated = |(names, width): (&[(usize, &str)], usize)| {
        let copies = (2..=names.len() / 2).find_map(|count| copies(names, count))?;
        let last_name = names[names.len() / copies.len() - 1].0;
        Some((copies, last_name, width))
    };
    let found = repeated((&names, usize::MAX)).or_else(|| repeated(without_remarks()?));
    let Some((copies, last_name, width)) = found else {
        return table;
    };
    let stays = copies.len() > MOST_COPIES
        || options.columns == [Role::Words]
        || options.columns.len() > copies[1]
        || options.header_rows.is_some_and(|count| count <= header.index);
    if stays {
        return table;
    }
    // A column with no name before each table, as for numbers or a label, goes with that table.
    let gap = copies[1] - last_name - 1;
    let margin = gap.min(copies[0]);
    let mut stacked = Table::with_columns(table.columns.clone());
    for (place, &start) in copies.iter().enumerate() {
        let end = copies.get(place + 1).map_or(width, |next| next - margin);
        let (first_row, first_column) =
            if place == 0 { (0, 0) } else { (header.index + 1, start - margin) };
        let padding = if place == 0 { 0 } else { copies[0] - margin };
        for row in table.rows().skip(first_row) {
            let cells = row.cells().take(end).skip(first_column);
            stacked.push(row.line, std::iter::repeat_n("", padding).chain(cells));
        }
    }
    stacked
}

/// The column at which each copy starts, if the header is its first `count` names again and again.
fn copies(names: &[(usize, &str)], count: usize) -> Option<Vec<usize>> {
    let shape = |copy: &[(usize, &'_ str)]| -> Vec<(usize, String)> {
        copy.iter().map(|&(column, name)| (column - copy[0].0, name.to_owned())).collect()
    };
    let first = shape(&names[..count]);
    names.chunks(count).map(|copy| (shape(copy) == first).then_some(copy[0].0)).collect()
}
