//! Dates as we write them, and as spreadsheets have rewritten those of 0.3.0.

use std::collections::HashSet;

use chrono::{Datelike, Days, NaiveDate};

/// No progress file is older, which settles some dates that do not give their year in full.
const FIRST_YEAR: i32 = 2026;
const FORMS_WITH_MONTH_NAMES: [&str; 5] =
    ["%d-%b-%y", "%d-%b-%Y", "%d %b %Y", "%b %d, %Y", "%B %d, %Y"];

/// With its weekday a spreadsheet takes it for text, and does not rewrite it in the local form.
pub fn write(date: NaiveDate) -> String {
    date.format("%Y-%m-%d (%a)").to_string()
}

#[derive(Debug, PartialEq, Eq)]
pub enum Unreadable {
    NoDate,
    /// Nothing in the file shows which number is the day.
    Ambiguous,
}

/// Which number comes first. The month is in the middle unless it is first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Order {
    Year,
    Day,
    Month,
}

const ORDERS: [Order; 3] = [Order::Year, Order::Day, Order::Month];

/// Reads the dates of one file. A `14/01/2027` anywhere in it shows what `02/01/2027` means.
pub struct DateReader {
    /// Each order that some date with this separator cannot have.
    ruled_out: HashSet<(char, Order)>,
}

impl DateReader {
    pub fn new<'a>(cells: impl Iterator<Item = &'a str>) -> Self {
        let mut ruled_out = HashSet::new();
        for numbers in cells.filter_map(Numbers::of).filter(|numbers| !numbers.starts_with_year()) {
            let wrong = ORDERS.into_iter().filter(|&order| numbers.date(order).is_none());
            let wrong: Vec<Order> = wrong.collect();
            // What is no date in any order tells nothing about the others.
            if wrong.len() < ORDERS.len() {
                ruled_out.extend(wrong.into_iter().map(|order| (numbers.separator, order)));
            }
        }
        Self { ruled_out }
    }

    pub fn read(&self, text: &str) -> Result<NaiveDate, Unreadable> {
        let Some(numbers) = Numbers::of(text) else {
            let mut dates =
                FORMS_WITH_MONTH_NAMES.iter().map(|form| NaiveDate::parse_from_str(text, form));
            let date = dates.find_map(Result::ok).or_else(|| of_day_number(text));
            return date.ok_or(Unreadable::NoDate);
        };
        let is_possible = |&order: &Order| !self.ruled_out.contains(&(numbers.separator, order));
        let by_itself = numbers.only_date(ORDERS.into_iter());
        by_itself.or_else(|fault| {
            numbers.only_date(ORDERS.into_iter().filter(is_possible)).or(Err(fault))
        })
    }
}

/// A spreadsheet saves a date that has lost its format as a count of days.
fn of_day_number(text: &str) -> Option<NaiveDate> {
    let days = Days::new(text.parse::<u16>().ok()?.into());
    let date = NaiveDate::from_ymd_opt(1899, 12, 30)?.checked_add_days(days)?;
    (date.year() >= FIRST_YEAR).then_some(date)
}

/// The three numbers that a cell starts with. A weekday or a time of day may follow them.
struct Numbers<'a> {
    digits: [&'a str; 3],
    separator: char,
}

impl<'a> Numbers<'a> {
    fn of(text: &'a str) -> Option<Self> {
        let separator =
            text.chars().find(|c| !c.is_ascii_digit()).filter(|c| "-/.".contains(*c))?;
        let mut parts = text.splitn(3, separator).map(str::trim_start);
        let (first, second, rest) = (parts.next()?, parts.next()?, parts.next()?);
        let third = rest.split(|c: char| !c.is_ascii_digit()).next()?;
        second.parse::<u8>().is_ok().then_some(Self { digits: [first, second, third], separator })
    }

    fn starts_with_year(&self) -> bool {
        self.digits[0].len() > 2
    }

    fn only_date(&self, orders: impl Iterator<Item = Order>) -> Result<NaiveDate, Unreadable> {
        let mut dates = orders.filter_map(|order| self.date(order));
        let first = dates.next().ok_or(Unreadable::NoDate)?;
        if dates.all(|other| other == first) { Ok(first) } else { Err(Unreadable::Ambiguous) }
    }

    fn date(&self, order: Order) -> Option<NaiveDate> {
        let [first, second, third] = self.digits;
        let (year, month, day) = match order {
            // With dots, no country puts the month first, or a short year.
            Order::Year | Order::Month if self.separator == '.' && !self.starts_with_year() => {
                return None;
            }
            Order::Year => (first, second, third),
            Order::Day => (third, second, first),
            Order::Month => (third, first, second),
        };
        let year = match year.len() {
            2 => Some(2000 + year.parse::<i32>().ok()?).filter(|&year| year >= FIRST_YEAR)?,
            4 => year.parse().ok()?,
            _ => return None,
        };
        NaiveDate::from_ymd_opt(year, month.parse().ok()?, day.parse().ok()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND_OF_JANUARY: NaiveDate = NaiveDate::from_ymd_opt(2027, 1, 2).unwrap();

    /// The first of these cells.
    fn read(cells: &str) -> Result<NaiveDate, Unreadable> {
        DateReader::new(cells.split('|')).read(cells.split('|').next().unwrap())
    }

    #[test]
    fn a_date_is_read_if_the_file_settles_it() {
        for cells in [
            &write(SECOND_OF_JANUARY),
            "2027-01-02T00:00",
            "2027/1/2 0:00",
            "2027. 01. 02.",
            "02.01.2027|1/14/2027",
            "2. 1. 27",
            "02/01/2027|14/01/2027|2027/01/05",
            "1/2/2027 12:00 AM|1/14/2027|99/99/99",
            "01/02/27|12/31/26",
            "02-01-2027|31-12-2026",
            "27-01-02",
            "46389",
            "2-Jan-27",
            "Jan 2, 2027",
            "2-jan-2027",
            "02 Jan 2027",
            "January 2, 2027",
        ] {
            assert_eq!(read(cells), Ok(SECOND_OF_JANUARY), "{cells}");
        }
        assert_eq!(read("3/3/2027"), Ok(NaiveDate::from_ymd_opt(2027, 3, 3).unwrap()));
        assert_eq!(read("14/01/2027|1/14/2027"), Ok(NaiveDate::from_ymd_opt(2027, 1, 14).unwrap()));
    }

    #[test]
    fn no_date_is_guessed() {
        for cells in [
            "1/2/2027",
            "01/02/27|3/3/27",
            "1/2/2027|14.01.2027",
            "27/01/28",
            "1/2/27|14/1/27|1/14/27",
        ] {
            assert_eq!(read(cells), Err(Unreadable::Ambiguous), "{cells}");
        }
        for cells in ["", "soon", "2027-02-30", "13/13/2027", "1/2", "7", "1/2/3"] {
            assert_eq!(read(cells), Err(Unreadable::NoDate), "{cells}");
        }
    }
}
