mod layout;
mod play;
mod slips;
mod support;
mod two_people;
