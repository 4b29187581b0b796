//! Waves to and from spreadsheets, and from Mindustry.
