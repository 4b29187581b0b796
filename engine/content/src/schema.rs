//! The JSON Schema of each format, made from the records that read it.

use schemars::{Schema, schema_for};

use crate::catalog::ContentRecord;
use crate::level::LevelRecord;
use crate::library::{CampaignRecord, MindustryRecord, PackRecord};
use crate::map::MapRecord;
use crate::plan::PlanRecord;

/// Each format's name with its schema, in the order of [`FileShape`](crate::FileShape).
pub fn schemas() -> [(&'static str, serde_json::Value); 7] {
    [
        ("level", schema_for!(LevelRecord)),
        ("map", schema_for!(MapRecord)),
        ("plan", schema_for!(PlanRecord)),
        ("content", schema_for!(ContentRecord)),
        ("campaign", schema_for!(CampaignRecord)),
        ("mindustry", schema_for!(MindustryRecord)),
        ("pack", schema_for!(PackRecord)),
    ]
    .map(|(name, mut schema): (_, Schema)| {
        // VS Code's own keywords, without which it marks as errors what the reader accepts.
        for leniency in ["allowComments", "allowTrailingCommas"] {
            schema.insert(leniency.into(), true.into());
        }
        (name, schema.to_value())
    })
}
