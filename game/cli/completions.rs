//! `ninefold completions`.

use std::io::Write;

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use serde_json::json;

use super::Cli;
use super::output::Output;
use crate::failure::Failure;

pub(super) fn run(shell: Shell, mut out: Output) -> Result<(), Failure> {
    // The generators offer hidden commands too.
    let all = Cli::command();
    let mut listed = Command::new("ninefold")
        .version(env!("CARGO_PKG_VERSION"))
        .args(all.get_arguments())
        .subcommands(all.get_subcommands().filter(|command| !command.is_hide_set()));
    // They also panic on an error in writing, such as a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut listed, "ninefold", &mut script);
    if out.json {
        return Ok(out.finish(&json!({ "shell": shell.to_string(), "script": String::from_utf8_lossy(&script) }), [])?);
    }
    out.stream.write_all(&script)?;
    Ok(out.stream.flush()?)
}
