mod classroom;
mod corrections;
mod languages;
mod play;
mod support;
mod table;
