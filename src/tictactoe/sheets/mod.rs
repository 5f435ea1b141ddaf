//! Keeping accounts in a Google spreadsheet as well as in the store.
//!
//! The API has no conditional write and no increment, and an append that is tried again can land
//! twice. So each computer writes only its own rows, whole and with absolute counts. Whatever goes
//! wrong, the next sync reads the sheet afresh and puts those rows right.

mod address;
mod background;
mod client;
mod error;
mod http;
mod key;
mod sync;
mod table;

pub(super) use address::parse_sheet_id;
pub(super) use background::{Background, SheetSync};
pub(super) use client::Client;
pub(super) use error::SheetError;
pub(super) use key::{BadKey, Key};
pub(super) use sync::sync;
#[cfg(any(test, fuzzing))]
pub(super) use table::{HEADER, Rows, Table};
