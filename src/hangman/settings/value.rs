//! One field of the settings, read and written as the text of a command line.

use std::ffi::OsStr;
use std::fmt::Display;
use std::path::PathBuf;

use crate::hangman::error::Error;

/// A field of the settings.
pub trait Value {
    /// Takes the option's value. A flag ignores it.
    fn give(&mut self, text: &OsStr) -> Result<(), Error>;
    /// Goes back to the default.
    fn clear(&mut self);
    /// The value of each time that the option must be given. A flag's is empty.
    fn given(&self) -> Vec<String>;
}

pub type Field<'a> = Box<dyn Value + 'a>;
type Parser<T> = fn(&str) -> Result<T, Error>;

/// An option without a value.
pub fn flag(field: &mut bool) -> Field<'_> {
    flag_for(field, true)
}

/// An option without a value, which sets `field` to `value`.
pub fn flag_for<T: Copy + Default + PartialEq>(field: &mut T, value: T) -> Field<'_> {
    Box::new(Flag { field, value })
}

/// An option with one value.
pub fn one<T: Display>(field: &mut Option<T>, parse: Parser<T>) -> Field<'_> {
    Box::new(One { field, parse })
}

/// An option that can be given several times.
pub fn many<T: Display + PartialEq>(field: &mut Vec<T>, parse: Parser<T>) -> Field<'_> {
    Box::new(Many { field, parse })
}

/// An option whose value is a list, separated by commas.
pub fn list<T: Display>(field: &mut Vec<T>, parse: Parser<T>) -> Field<'_> {
    Box::new(List { field, parse })
}

/// An option whose value is a path, which need not be Unicode.
pub fn path(field: &mut Option<PathBuf>) -> Field<'_> {
    Box::new(Path { field })
}

struct Flag<'a, T> {
    field: &'a mut T,
    value: T,
}

impl<T: Copy + Default + PartialEq> Value for Flag<'_, T> {
    fn give(&mut self, _: &OsStr) -> Result<(), Error> {
        *self.field = self.value;
        Ok(())
    }

    fn clear(&mut self) {
        if *self.field == self.value {
            *self.field = T::default();
        }
    }

    fn given(&self) -> Vec<String> {
        Vec::from_iter((*self.field == self.value).then(String::new))
    }
}

struct One<'a, T> {
    field: &'a mut Option<T>,
    parse: Parser<T>,
}

impl<T: Display> Value for One<'_, T> {
    fn give(&mut self, text: &OsStr) -> Result<(), Error> {
        *self.field = Some((self.parse)(&text.to_string_lossy())?);
        Ok(())
    }

    fn clear(&mut self) {
        *self.field = None;
    }

    fn given(&self) -> Vec<String> {
        self.field.iter().map(T::to_string).collect()
    }
}

struct Many<'a, T> {
    field: &'a mut Vec<T>,
    parse: Parser<T>,
}

impl<T: Display + PartialEq> Value for Many<'_, T> {
    fn give(&mut self, text: &OsStr) -> Result<(), Error> {
        let value = (self.parse)(&text.to_string_lossy())?;
        if !self.field.contains(&value) {
            self.field.push(value);
        }
        Ok(())
    }

    fn clear(&mut self) {
        self.field.clear();
    }

    fn given(&self) -> Vec<String> {
        self.field.iter().map(T::to_string).collect()
    }
}

struct List<'a, T> {
    field: &'a mut Vec<T>,
    parse: Parser<T>,
}

impl<T: Display> Value for List<'_, T> {
    fn give(&mut self, text: &OsStr) -> Result<(), Error> {
        for item in text.to_string_lossy().split(',') {
            self.field.push((self.parse)(item)?);
        }
        Ok(())
    }

    fn clear(&mut self) {
        self.field.clear();
    }

    fn given(&self) -> Vec<String> {
        let items: Vec<String> = self.field.iter().map(T::to_string).collect();
        Vec::from_iter((!items.is_empty()).then(|| items.join(",")))
    }
}

struct Path<'a> {
    field: &'a mut Option<PathBuf>,
}

impl Value for Path<'_> {
    fn give(&mut self, text: &OsStr) -> Result<(), Error> {
        *self.field = Some(text.into());
        Ok(())
    }

    fn clear(&mut self) {
        *self.field = None;
    }

    fn given(&self) -> Vec<String> {
        self.field.iter().map(|path| path.display().to_string()).collect()
    }
}
