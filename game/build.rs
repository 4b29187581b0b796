//! Lists the levels that the program embeds, and rebuilds it when a file is added to the folders that it embeds.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    for embedded in ["damage_types.json", "data", "packs", "waves"] {
        println!("cargo::rerun-if-changed={embedded}");
    }
    // Only the files at the top: the plans in `waves/proofs` are large, and only `ninefold test` reads them.
    let mut levels = Vec::new();
    for entry in fs::read_dir("waves")? {
        let name = format!("waves/{}", entry?.file_name().display());
        let bytes = format!("include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {name:?}))");
        levels.extend(name.ends_with(".json").then(|| format!("({name:?}, {bytes})")));
    }
    levels.sort();
    let out = env::var_os("OUT_DIR").unwrap_or_default();
    fs::write(Path::new(&out).join("levels.rs"), format!("&[{}]", levels.join(",\n")))
}
