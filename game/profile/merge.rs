//! Joining what two windows have made of one file.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub(crate) trait Merge: Clone + Serialize + DeserializeOwned {
    /// `theirs`, with the changes that lead from `base` to this. By default they are taken key by key.
    fn merged(&self, base: &Self, theirs: &Self) -> Self {
        let [base, mine, theirs] = [base, self, theirs].map(|it| serde_json::to_value(it).unwrap_or_default());
        // Changes within one section may clash, as when both bind the same key. Then ours of that section holds.
        let merged = |depth| serde_json::from_value(with_changes(&theirs, &base, &mine, depth)).ok();
        merged(usize::MAX).or_else(|| merged(1)).unwrap_or_else(|| self.clone())
    }
}

/// Objects deeper than `depth` are taken whole.
fn with_changes(theirs: &Value, base: &Value, mine: &Value, depth: usize) -> Value {
    match (theirs, mine) {
        _ if mine == base => theirs.clone(),
        (Value::Object(their_keys), Value::Object(my_keys)) if depth > 0 => {
            let keys = my_keys.keys().chain(their_keys.keys());
            let merged = keys.map(|key| (key.clone(), with_changes(&theirs[key], &base[key], &mine[key], depth - 1)));
            Value::Object(merged.filter(|(_, value)| !value.is_null()).collect())
        }
        _ => mine.clone(),
    }
}
