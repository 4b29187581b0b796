//! What can be typed into a number field: a number, or a sum such as `1.1/3` or `(4+2)*8`.

use nom::branch::alt;
use nom::bytes::complete::take_while1;
use nom::character::complete::{char, digit1, one_of};
use nom::combinator::{all_consuming, eof, opt, recognize};
use nom::multi::many0;
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use crate::level::rounded;

/// It bounds how deep brackets can nest.
const MOST_CHARS: usize = 200;
const TIMES: &str = "*×x";
const OVER: &str = "/÷";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Precision {
    Whole,
    Decimal,
}

/// The text without spaces, and without the unit that a field shows around its number.
pub(crate) fn bare(typed: &str) -> String {
    typed.trim_matches(['×', 'x', 's', '+', ' ']).replace([' ', '\u{a0}', '_'], "").replace('−', "-")
}

impl Precision {
    /// A plain number is taken as it is, and the result of a sum is rounded to what the field holds. A sum that is still
    /// being typed counts as far as it goes, so that the level has no error in between.
    pub(crate) fn evaluate(self, typed: &str) -> Option<f64> {
        let text = Some(bare(typed)).filter(|text| text.len() <= MOST_CHARS)?;
        let text = text.trim_end_matches(|last| "+-(".contains(last) || TIMES.contains(last) || OVER.contains(last));
        let plain = || all_consuming(|text| self.literal(text)).parse(text.strip_prefix('-').unwrap_or(text)).is_ok();
        let (_, value) = all_consuming(|text| self.sum(text)).parse(text).ok()?;
        let value = if plain() { value } else { rounded(value, if self == Self::Whole { 0 } else { 6 }) };
        value.is_finite().then_some(value)
    }

    fn sum(self, text: &str) -> IResult<&str, f64> {
        let product = |text| self.product(text);
        let (rest, (first, more)) = (product, many0((one_of("+-"), product))).parse(text)?;
        Ok((rest, more.into_iter().fold(first, |sum, (sign, it)| if sign == '+' { sum + it } else { sum - it })))
    }

    fn product(self, text: &str) -> IResult<&str, f64> {
        let factor = |text| self.factor(text);
        let (rest, (first, more)) = (factor, many0((one_of(TIMES).or(one_of(OVER)), factor))).parse(text)?;
        Ok((
            rest,
            more.into_iter().fold(first, |all, (sign, it)| if OVER.contains(sign) { all / it } else { all * it }),
        ))
    }

    fn factor(self, text: &str) -> IResult<&str, f64> {
        alt((
            |text| self.literal(text),
            preceded(char('-'), |text| self.factor(text)).map(|value| -value),
            delimited(char('('), |text| self.sum(text), recognize(char(')')).or(eof)),
        ))
        .parse(text)
    }

    fn literal(self, text: &str) -> IResult<&str, f64> {
        let digits = take_while1(|c: char| c.is_ascii_digit() || ".,".contains(c));
        let number = recognize((digits, opt((one_of("eE"), opt(one_of("+-")), digit1))));
        let read = |text: &str| {
            let groups_thousands = !text.starts_with('0') && text.split(',').skip(1).all(|group| group.len() == 3);
            match text.contains(',') {
                true if groups_thousands && self == Self::Whole => text.replace(',', "").parse().ok(),
                // 1,500 may be one and a half.
                true if groups_thousands => None,
                _ => text.replace(',', ".").parse().ok(),
            }
        };
        number.map_opt(read).parse(text)
    }
}

#[cfg(test)]
mod tests {
    use super::Precision::{Decimal, Whole};

    #[test]
    fn sums_follow_the_usual_rules_and_are_rounded_to_the_field() {
        for (typed, whole, decimal) in [
            ("1.1/3", 0.0, 0.366667),
            ("2 + 3*4", 14.0, 14.0),
            ("(2+3) × 4", 20.0, 20.0),
            ("10-4-3", 3.0, 3.0),
            ("20/4/2", 3.0, 2.5),
            ("3*-2", -6.0, -6.0),
            ("0.1+0.2", 0.0, 0.3),
            ("1,5x3 s", 5.0, 4.5),
            ("2e3/8", 250.0, 250.0),
            ("8*(1+", 8.0, 8.0),
            ("-2.5", -2.5, -2.5),
        ] {
            assert_eq!([Whole, Decimal].map(|it| it.evaluate(typed)), [Some(whole), Some(decimal)], "{typed}");
        }
        assert_eq!([Whole, Decimal].map(|it| it.evaluate("1,500*2")), [Some(3000.0), None]);
    }

    #[test]
    fn what_has_no_value_gives_none() {
        for typed in ["", "-", "1/0", "2**3", "2)", "many", "1e999", "1.2.3", &("(".repeat(100_000) + "1")] {
            assert_eq!(Decimal.evaluate(typed), None, "{typed:.20}");
        }
    }
}
