mod forms;
mod properties;
mod reports;
mod support;
