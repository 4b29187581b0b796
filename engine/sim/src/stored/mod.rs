//! Games as files hold them. These types are the format: they have named fields and string ids, and only ever gain
//! optional fields. The live types are free to change, and each is taken apart field by field here, so that no field can be
//! forgotten. `hash` has the recipe for adding state.
//!
//! Whatever is read may be hostile. A world is restored only if it keeps every promise that the rules rely on.

/// Declares a record of the format. The fields after `optional` are left out while they have their default value, so
/// that is where a new field goes: older files lack it, and a game that does not use it is written as it always was.
macro_rules! stored {
    ($(#[$doc:meta])* $vis:vis struct $name:ident { $($(#[$said:meta])* $field:ident: $type:ty,)* }
        $(optional { $($(#[$noted:meta])* $extra:ident: $extra_type:ty,)* })?) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        $vis struct $name {
            $($(#[$said])* $field: $type,)*
            $($(
                $(#[$noted])*
                #[serde(default, skip_serializing_if = "crate::stored::is_default")]
                $extra: $extra_type,
            )*)?
        }
    };
}

mod autopilot;
mod combat;
mod command;
mod enemies;
mod envelope;
mod fighters;
mod groups;
mod packing;
mod save;
mod snapshot;
mod stats;
mod structures;
mod values;
mod waves;

pub use autopilot::{Autopilot, BotBookmark, PlanBookmark};
pub use command::StoredCommand;
pub use envelope::{FileError, Summary};
pub use packing::Packing;
pub use save::Save;
pub use values::InvalidData;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
