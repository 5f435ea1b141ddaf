//! Events, refusals and errors, put into words. Both front ends speak through this.

mod board;
mod display_options;
mod errors;
mod events;
mod hints;
mod import_errors;
mod import_notes;
mod import_table;
mod names;
mod prompts;
mod results;
mod spelling;
mod words;

pub use board::{last_guess, lives, masked_word, spelled_word, tried};
pub use display_options::DisplayOptions;
pub use events::{body_parts, event, points, progress, spoken};
pub use hints::{clue_hint, topic_hint, translated, translation_cell};
pub use import_notes::{list_name, notes, short_notes, skip_cause};
pub use import_table::{role_choice, role_name, separator_name, split_name};
pub use names::{file_name, language, level, mode, title, topic, topic_cell, vocabulary};
pub use prompts::{help_price, how_to_play, opening, paragraphs, prompt, refusal};
pub use results::{class_results, class_spreadsheet};
pub use spelling::{accents_hint, spelled_out, spoken_differences};
pub use words::typing_hint;
