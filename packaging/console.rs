//! `ninefold.com`, which runs the `ninefold.exe` beside it.
//!
//! cmd and PowerShell wait only for a console program, and `ninefold.exe` is none. Both take `.com` before `.exe`, so
//! the command `ninefold` finds this, which is one.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, exit};
use std::{env, io};

fn main() {
    let run = |twin: PathBuf| Command::new(twin.with_file_name("ninefold.exe")).args(env::args_os().skip(1)).status();
    match env::current_exe().and_then(run) {
        Ok(status) => exit(status.code().unwrap_or(1)),
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: cannot run the ninefold.exe beside ninefold.com: {error}");
            exit(1)
        }
    }
}
