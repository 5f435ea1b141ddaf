mod forms;
mod properties;
mod reports;
mod rules;
mod support;
