//! Lists the levels that the program embeds, and rebuilds it when a file is added to the folders that it embeds. For
//! Windows, it also adds the icon and the version.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    for embedded in ["damage_types.json", "data", "packs", "waves"] {
        println!("cargo::rerun-if-changed={embedded}");
    }
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        fit_for_windows()?;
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

fn fit_for_windows() -> io::Result<()> {
    // The limits on nesting are tested with the 8 MB of stack that Linux gives. Windows would give 1 or 2.
    let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|toolchain| toolchain == "msvc");
    println!("cargo::rustc-link-arg-bins={}{}", if is_msvc { "/STACK:" } else { "-Wl,--stack," }, 8 << 20);

    let icon = "packaging/ninefold.ico";
    println!("cargo::rerun-if-changed={icon}");
    // `packaging/cross-check.sh` sets a stand-in, whose output a real build must not keep.
    for compiler in ["WINDRES", "RC_PATH"] {
        println!("cargo::rerun-if-env-changed={compiler}");
    }
    // The Task Manager and the firewall's question call a program by its description.
    let mut resources = winresource::WindowsResource::new();
    resources.set_icon(icon).set("ProductName", "Ninefold").set("FileDescription", "Ninefold").compile()
}
