//! Numbers as spreadsheets write them in any country. Where `1,000` could be one or a thousand, the sheet's other numbers
//! decide, or else the designer must.

use ninefold_content::{canonical, quoted};

use super::column::Quantity;
use crate::faults::Complaint;

/// The day numbers of 2020 to 2035, which is what is left of `1.5` once it has been taken for the first of May.
const RECENT_DAYS: std::ops::Range<f64> = 43_831.0..49_675.0;
const SPACERS: [char; 6] = [' ', '\u{a0}', '\u{2009}', '\u{202f}', '\'', '’'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mark {
    Point,
    Comma,
}

impl Mark {
    fn sign(self) -> char {
        if self == Self::Point { '.' } else { ',' }
    }

    fn other(self) -> Self {
        if self == Self::Point { Self::Comma } else { Self::Point }
    }
}

/// What is known of a sheet's decimal mark.
#[derive(Clone, Copy)]
pub(super) enum Notation {
    /// Its numbers show it, and agree.
    Shown(Mark),
    /// It goes with the delimiter.
    Usual(Mark),
    Unknown,
}

impl Notation {
    pub(super) fn of<'a>(cells: impl Iterator<Item = &'a str>, delimiter: u8) -> Self {
        let mut shown =
            cells.filter(|cell| !cell.bytes().all(|byte| byte.is_ascii_digit())).filter_map(|cell| match Written::new(
                cell,
            )
            .readings()
            {
                [Some(_), None] => Some(Mark::Point),
                [None, Some(_)] => Some(Mark::Comma),
                _ => None,
            });
        match (shown.next().filter(|&first| shown.all(|mark| mark == first)), delimiter) {
            (Some(mark), _) => Self::Shown(mark),
            (None, b',') => Self::Usual(Mark::Point),
            (None, b';') => Self::Usual(Mark::Comma),
            (None, _) => Self::Unknown,
        }
    }
}

struct Written {
    digits: String,
    is_percentage: bool,
}

impl Written {
    fn new(cell: &str) -> Self {
        let text = canonical(cell).replace('−', "-");
        let digits = text.strip_suffix('%').unwrap_or(&text);
        Self { is_percentage: digits != text, digits: digits.trim_start_matches('\'').trim().to_owned() }
    }

    /// Its value with a decimal point, and with a decimal comma.
    fn readings(&self) -> [Option<f64>; 2] {
        [Mark::Point, Mark::Comma].map(|mark| self.reading(mark))
    }

    fn reading(&self, mark: Mark) -> Option<f64> {
        let (mantissa, exponent) = self.digits.split_once('e').unwrap_or((&self.digits, "0"));
        let unsigned = mantissa.strip_prefix(['-', '+']).unwrap_or(mantissa);
        let (whole, fraction) = unsigned.split_once(mark.sign()).unwrap_or((unsigned, ""));
        let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let is_spacer = |c| c == mark.other().sign() || SPACERS.contains(&c);
        let mut thousands = whole.split(is_spacer);
        let lead = thousands.next()?;
        let is_grouped = (1..=3).contains(&lead.len()) && !lead.starts_with('0');
        if !is_digits(lead) || !is_digits(fraction) || !thousands.all(|it| is_grouped && it.len() == 3 && is_digits(it))
        {
            return None;
        }
        // Moving the point in the text keeps 7.3% exactly 0.073.
        let exponent = exponent.parse::<i32>().ok()?.saturating_sub(if self.is_percentage { 2 } else { 0 });
        let sign = &mantissa[..mantissa.len() - unsigned.len()];
        format!("{sign}{}.{fraction}e{exponent}", whole.replace(is_spacer, "")).parse().ok()
    }
}

/// A cell's number, and what the designer should check about it.
pub(super) struct Reading {
    pub(super) number: f64,
    pub(super) doubt: Option<Complaint>,
}

/// A complaint reads on from the column's title.
pub(super) fn read(cell: &str, quantity: Quantity, notation: Notation) -> Result<Reading, Complaint> {
    let shown = || quoted(cell.trim());
    let sure = |number: f64| {
        let is_day = matches!(quantity, Quantity::Seconds | Quantity::Ratio)
            && RECENT_DAYS.contains(&number)
            && number.fract() == 0.0
            && number % 100.0 != 0.0;
        let doubt = || Complaint::new(format!("is {}, which may be a date as a number of days", shown()), UNDO_DATE);
        Ok(Reading { number, doubt: is_day.then(doubt) })
    };
    if let Ok(plain) = cell.parse::<u32>() {
        return sure(plain.into());
    }
    let written = Written::new(cell);
    match written.readings() {
        [None, None] if is_date(&written.digits) => {
            Err(Complaint::new(format!("must be a number, and {} looks like a date or a time", shown()), UNDO_DATE))
        }
        [None, None] => Err(format!("must be a number, not {}", shown()).into()),
        _ if written.is_percentage && quantity != Quantity::Ratio => {
            Err(format!("must be a plain number, not the percentage {}", shown()).into())
        }
        [Some(point), Some(comma)] if point != comma => {
            let mark = if written.digits.contains('.') { Mark::Point } else { Mark::Comma };
            let (small, large) = if mark == Mark::Point { (point, comma) } else { (comma, point) };
            let doubted = |number, other| {
                let message = format!("is {}, which was read as {number} and not as {other}", shown());
                Ok(Reading { number, doubt: Some(message.into()) })
            };
            // Left to itself, a spreadsheet writes no zero at the end of a fraction.
            let may_be_fraction = quantity != Quantity::Whole && !written.digits.ends_with('0');
            match notation {
                Notation::Shown(it) if it != mark && matches!(quantity, Quantity::Whole | Quantity::Points) => {
                    sure(large)
                }
                Notation::Shown(it) if it != mark => doubted(large, small),
                Notation::Shown(_) if quantity != Quantity::Whole => sure(small),
                Notation::Usual(it) if it == mark && may_be_fraction => sure(small),
                Notation::Unknown if may_be_fraction => doubted(small, large),
                _ => Err(Complaint::new(
                    format!("is {}, which could mean {small} or {large}", shown()),
                    "format the column without a thousands separator, and without a fixed three decimals",
                )),
            }
        }
        [Some(number), _] | [_, Some(number)] => sure(number),
    }
}

const UNDO_DATE: &str =
    "a spreadsheet can turn 1.5 into the first of May: format the column as numbers, and type it again";

/// Such as `01.05.2026`, `1/5`, `1-May`, `01. Mai` and `00:30`.
fn is_date(text: &str) -> bool {
    let parts: Vec<_> = text.split(['.', '/', '-', ':', ' ']).filter(|part| !part.is_empty()).take(9).collect();
    let is_number = |part: &&str| part.starts_with(|c: char| c.is_ascii_digit());
    let is_month = |part: &&str| (3..=4).contains(&part.chars().count()) && part.chars().all(char::is_alphabetic);
    let has_month = parts.iter().any(is_month) && parts.iter().any(is_number) && text.contains(['.', '-']);
    has_month || (parts.iter().filter(|part| is_number(part)).count() > 1 && text.contains(['.', '/', '-', ':']))
}
