//! Numbers and messages as they are shown.

use std::time::SystemTime;

use ninefold_platform::clock;

/// A number in few characters: `0.25`, `12.5`, `340`, `12.5k`, `3M`.
pub fn short(number: f64) -> String {
    // The least number that takes each unit, and the unit's size.
    let units = [(1e15, 1e15, "Q"), (1e12, 1e12, "T"), (1e9, 1e9, "B"), (1e6, 1e6, "M"), (1e4, 1e3, "k")];
    let (_, size, suffix) = units.into_iter().find(|&(least, ..)| number >= least).unwrap_or((0.0, 1.0, ""));
    let number = number / size;
    let scale = match number {
        ..10.0 => 100.0,
        ..100.0 => 10.0,
        _ => 1.0,
    };
    format!("{}{suffix}", (number * scale).round() / scale)
}

/// The least of 1, 2 and 5 times a power of ten that is not below `least`: the step between the marks of an axis.
pub fn round_step(least: f64) -> f64 {
    let decade = 10_f64.powf(least.log10().floor());
    [1.0, 2.0, 5.0].into_iter().map(|n| n * decade).find(|&step| step >= least).unwrap_or(decade * 10.0)
}

/// How long ago something was, as in `5 min ago`.
pub fn ago(time: SystemTime) -> String {
    match clock::now().duration_since(time).unwrap_or_default().as_secs() / 60 {
        0 => "just now".to_owned(),
        minutes @ ..120 => format!("{minutes} min ago"),
        minutes @ ..2_880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1_440),
    }
}

/// A message with a capital letter and with quotation marks for its backticks, to stand by itself.
pub fn sentence(message: impl ToString) -> String {
    let mut marks = ['“', '”'].into_iter().cycle();
    let message: String =
        message.to_string().chars().filter_map(|c| if c == '`' { marks.next() } else { Some(c) }).collect();
    let (first, rest) = message.split_at(message.ceil_char_boundary(1));
    first.to_uppercase() + rest
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_number_keeps_about_three_digits() {
        let shown = [0.0, 0.25, 12.54, 340.4, 9999.0, 12_500.0, 3e6, 1e9].map(super::short);
        assert_eq!(shown, ["0", "0.25", "12.5", "340", "9999", "12.5k", "3M", "1B"]);
    }
}
