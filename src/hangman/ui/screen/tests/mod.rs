mod classroom;
mod corrections;
mod languages;
mod play;
mod spelling;
mod support;
mod table;
