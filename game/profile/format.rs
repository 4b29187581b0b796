//! The version of a file in the home folder.

use serde::{Deserialize, Serialize};

/// The `format` key, which each of these files has.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub(crate) struct Format(u64);

impl Default for Format {
    fn default() -> Self {
        Self(1)
    }
}
