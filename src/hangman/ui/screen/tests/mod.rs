mod classroom;
mod corrections;
mod languages;
mod menu;
mod play;
mod spelling;
mod support;
mod table;
