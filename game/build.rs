//! Rebuilds the program when a file is added to the folders that it embeds.

fn main() {
    for embedded in ["damage_types.json", "data", "waves"] {
        println!("cargo::rerun-if-changed={embedded}");
    }
}
