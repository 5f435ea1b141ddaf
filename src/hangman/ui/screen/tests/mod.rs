mod classroom;
mod languages;
mod play;
mod support;
