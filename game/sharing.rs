//! A game's result, as the words that go to the clipboard.

use std::sync::Arc;

use ninefold_content::Library;
use ninefold_platform::{IS_BROWSER, page};
use ninefold_scores::{SharedResult, Unshareable};
use ninefold_sim::World;

use crate::assets;

/// More than this, and some chats refuse a message or cut it.
const LONG: usize = 2_000;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    Text,
    Link,
}

/// Of the web page that a link opens. The desktop program has one only if it is given one, as it runs or as it is built.
pub(crate) fn page_address() -> Option<String> {
    let given = || std::env::var("NINEFOLD_PAGE").ok().or(option_env!("NINEFOLD_PAGE").map(str::to_owned));
    let address = if IS_BROWSER { page::address() } else { given()? };
    address.split('#').next().map(str::trim).filter(|it| !it.is_empty()).map(str::to_owned)
}

/// Copies the result of a game that has ended. Either way it returns a sentence for the player.
pub(crate) fn copy(ctx: &egui::Context, world: &World, library: &Arc<Library>, form: Form) -> Result<String, String> {
    let words = words(world, library, form).map_err(|why| format!("Nothing was copied, since {why}."))?;
    let said = match (words.len(), form) {
        (LONG.., _) => "Copied. Some chats will want it as a file.",
        (_, Form::Text) => "Copied, with every move, for a friend.",
        (_, Form::Link) => "Copied a link that holds every move.",
    };
    ctx.copy_text(words);
    Ok(said.to_owned())
}

fn words(world: &World, library: &Arc<Library>, form: Form) -> Result<String, Unshareable> {
    let (result, address) = (SharedResult::of(world, &assets::unmodded(library))?, page_address().unwrap_or_default());
    Ok(match form {
        Form::Text => result.text(world.level(), &address),
        Form::Link => result.link(&address),
    }?)
}
