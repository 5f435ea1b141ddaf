//! Words on their way out of the program.

mod homework;
mod key;
mod link;
mod listing;
mod page;
mod qr_code;
mod scorm;
#[cfg(feature = "lab")]
mod site;
mod table;

pub use homework::{Homework, title_of};
pub use listing::listing;
#[cfg(feature = "lab")]
pub use site::site_files;
