//! The JSON Schema of each format, made from the records that read it.

use schemars::{Schema, schema_for};

use crate::catalog::ContentRecord;
use crate::level::LevelRecord;
use crate::library::CampaignRecord;
use crate::map::MapRecord;
use crate::plan::PlanRecord;

/// Each format's name with its schema.
pub fn schemas() -> [(&'static str, serde_json::Value); 5] {
    [
        ("level", schema_for!(LevelRecord)),
        ("map", schema_for!(MapRecord)),
        ("plan", schema_for!(PlanRecord)),
        ("content", schema_for!(ContentRecord)),
        ("campaign", schema_for!(CampaignRecord)),
    ]
    .map(|(name, schema): (_, Schema)| (name, schema.to_value()))
}
