//! A stand-in for Google Sheets on loopback.
