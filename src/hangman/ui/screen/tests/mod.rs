mod classroom;
mod languages;
mod play;
mod support;
mod table;
