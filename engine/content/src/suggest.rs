//! "Did you mean": the nearest known word to a mistyped one.

use crate::problem::quoted;
use crate::table::canonical;

/// No id is anywhere near this long, and comparing costs the product of the lengths.
const LONGEST_WORD: usize = 64;
/// Pairs of letters that one search compares at most, however many ids a mod brings.
const EFFORT: usize = 100_000;
const LISTED: usize = 12;

/// The candidate that `word` is most likely a typo of, if any is close.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = canonical(word);
    if word.is_empty() || word.len() > LONGEST_WORD {
        return None;
    }
    let length = word.chars().count();
    let shares_a_stem =
        |other: &str| length.min(other.len()) >= 3 && (other.starts_with(&word) || word.starts_with(other));
    let allowed = |other: &str| (length.max(other.len()) * 2 / 5).max(1);
    let may_be_near = |other: &&str| length.abs_diff(other.chars().count()) <= allowed(other) || shares_a_stem(other);
    let with_distance = |candidate: &'a str| {
        let distance = strsim::damerau_levenshtein(&word, candidate);
        (distance <= allowed(candidate) || shares_a_stem(candidate)).then_some((distance, candidate))
    };
    let affordable = |spent: &mut usize, candidate: &'a str| {
        *spent += length * candidate.len();
        (*spent <= EFFORT).then_some(candidate)
    };
    let comparable = candidates.into_iter().filter(|candidate| candidate.len() <= LONGEST_WORD).filter(may_be_near);
    comparable
        .scan(0, affordable)
        .filter_map(with_distance)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}

/// The nearest candidate as a question, or else the choices.
pub fn advice<'a>(word: &str, candidates: impl Iterator<Item = &'a str> + Clone) -> String {
    if let Some(candidate) = nearest(word, candidates.clone()) {
        return format!("did you mean {}?", quoted(candidate));
    }
    let listed: Vec<_> = candidates.clone().take(LISTED).map(quoted).collect();
    match candidates.count() - listed.len() {
        _ if listed.is_empty() => "there are none to choose from".to_owned(),
        0 => format!("choose from {}", listed.join(", ")),
        more => format!("choose from {} and {more} more", listed.join(", ")),
    }
}

/// An id that names nothing. The advice is worked out only when asked for.
#[derive(Clone, Debug, thiserror::Error)]
#[error("unknown {noun} {}", quoted(.word))]
pub struct Unknown<'a> {
    noun: &'static str,
    word: String,
    known: &'a [String],
}

impl<'a> Unknown<'a> {
    pub fn new(noun: &'static str, word: &str, known: &'a [String]) -> Self {
        Self { noun, word: word.trim().to_owned(), known }
    }

    pub fn nearest(&self) -> Option<&'a str> {
        nearest(&self.word, self.known.iter().map(String::as_str))
    }

    pub fn advice(&self) -> String {
        advice(&self.word, self.known.iter().map(String::as_str))
    }
}
