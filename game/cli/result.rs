//! `ninefold result`, and `ninefold replay` when it is given a result.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ninefold_content::{Encodings, Library, decode};
use ninefold_platform::disk;
use ninefold_scores::{Fault, Score, SharedResult, TEXT_BYTES, Verification, level_title};
use serde_json::{Value, json};

use super::game_report::GameReport;
use super::output::Output;
use crate::failure::Failure;
use crate::screens::Received;
use crate::{assets, sharing};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A saved game that has ended
    file: PathBuf,
    /// The address of the game's web page, for the link; by default NINEFOLD_PAGE, if that is set
    #[arg(long, value_name = "URL")]
    page: Option<String>,
}

/// A text that should hold a result.
pub(super) struct Message {
    /// What it is called in errors.
    place: String,
    text: String,
}

pub(super) fn print(library: Library, args: &Args, out: Output) -> Result<(), Failure> {
    let world = super::sim::load(&args.file)?.world;
    let refuse = |why: &dyn std::error::Error| Failure::at(args.file.display(), format!("it gives no result: {why}"));
    let result = SharedResult::of(&world, &assets::unmodded(&Arc::new(library))).map_err(|why| refuse(&why))?;
    let address = args.page.clone().or_else(sharing::page_address).unwrap_or_default();
    let address = address.split('#').next().unwrap_or_default();
    let text = result.text(world.level(), address).map_err(|why| refuse(&why))?;
    let value = json!({
        "level": level_title(world.level()), "score": score_json(result.claimed()), "text": text,
        "link": text.lines().last(),
    });
    Ok(out.finish(&value, text.lines().map(str::to_owned))?)
}

fn score_json(score: Score) -> Value {
    let mut value = json!(score);
    value["words"] = score.to_string().into();
    value
}

impl Message {
    /// What `replay` was given, if that is a result, a file that holds one, or `-` for standard input.
    pub(super) fn given(argument: &Path) -> Result<Option<Self>, Failure> {
        let (name, most) = (argument.display().to_string(), 2 * TEXT_BYTES as u64 + 4);
        let (place, mut bytes) = (if name == "-" { "standard input".to_owned() } else { name }, Vec::new());
        if argument == "-" {
            std::io::stdin().take(most).read_to_end(&mut bytes).map_err(|it| Failure::at(&place, it.to_string()))?;
        } else if disk::is_file(argument) {
            bytes = disk::read(argument, most).unwrap_or_default();
        } else {
            return Ok(SharedResult::is_in(&place).then(|| Self { place: "the result".to_owned(), text: place }));
        }
        // A saved game begins as gzip does, and a result's code is the same in every code page.
        let text = match decode(&place, &bytes, Encodings::Unicode) {
            _ if bytes.starts_with(&[0x1f, 0x8b]) => String::new(),
            Ok(decoded) => decoded.text,
            Err(_) => String::from_utf8_lossy(&bytes).into_owned(),
        };
        Ok((argument == "-" || SharedResult::is_in(&text)).then_some(Self { place, text }))
    }

    fn refuse(&self, fault: &Fault) -> Failure {
        Failure::at(&self.place, fault.to_string())
    }

    pub(super) fn show(&self, library: Library) -> Result<(), Failure> {
        SharedResult::find(&self.text).map_err(|fault| self.refuse(&fault))?;
        super::windowed::show(library, |shared| Received::new(&self.text, shared))
    }

    pub(super) fn verify(&self, library: Library, out: Output) -> Result<(), Failure> {
        let result = SharedResult::find(&self.text).map_err(|fault| self.refuse(&fault))?;
        let mut verification = Verification::new(result, assets::unmodded(&Arc::new(library)));
        super::progress::finish(&mut verification, "replaying");
        let replayed = verification.outcome().unwrap_or(Err(Fault::Damaged)).map_err(|fault| self.refuse(&fault))?;

        let (mut report, title) = (GameReport::new(&replayed.world, &[], 0), level_title(&replayed.level));
        report.value["verified"] = replayed.doubt.is_none().into();
        report.value["result"] = json!({
            "level": title,
            "kind": replayed.kind.id(),
            "claimed": score_json(replayed.claimed),
            "score": Score::of(&replayed.world).map(score_json),
            "doubt": replayed.doubt.map(|doubt| doubt.id()),
            "remarks": replayed.remarks.iter().map(|remark| remark.id()).collect::<Vec<_>>(),
        });
        report.lines.insert(0, format!("{title} ({})", replayed.kind));
        report.lines.extend(replayed.remarks.iter().map(|remark| format!("note: {remark}")));
        report.lines.extend(replayed.doubt.is_none().then(|| format!("verified: {}", replayed.claimed)));
        report.print(out)?;
        replayed.doubt.map_or(Ok(()), |doubt| {
            Err(Failure::at(&self.place, format!("its score of {} is not verified: {doubt}", replayed.claimed)))
        })
    }
}
