//! "Did you mean": the nearest known word to a mistyped one.

use crate::problem::quoted;
use crate::table::canonical;

/// No id is anywhere near this long, and comparing costs the product of the lengths.
const LONGEST_WORD: usize = 64;
const LISTED: usize = 12;

/// The candidate that `word` is most likely a slip for, if any is close.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = canonical(word);
    if word.is_empty() || word.len() > LONGEST_WORD {
        return None;
    }
    let length = word.chars().count();
    let slips = |candidate: &'a str| {
        let distance = strsim::damerau_levenshtein(&word, candidate);
        let shares_a_stem = length >= 3 && (candidate.starts_with(&word) || word.starts_with(candidate));
        let allowed = (length.max(candidate.len()) * 2 / 5).max(1);
        (distance <= allowed || (shares_a_stem && candidate.len() >= 3)).then_some((distance, candidate))
    };
    let comparable = candidates.into_iter().filter(|candidate| candidate.len() <= LONGEST_WORD);
    comparable.filter_map(slips).min_by_key(|&(distance, _)| distance).map(|(_, candidate)| candidate)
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
