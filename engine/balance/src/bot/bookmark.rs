//! What a save keeps of a bot. Between two ticks it has finished planning, so its list is all that it has in mind.
//! A recipe is worked out again from its name. `expert` is saved as its plan.

use ninefold_content::{Bot, WaveNumber};
use ninefold_sim::{BotBookmark, InvalidData, StoredCommand, World};

use super::BotGame;
use super::planned::PlannedCommand;
use super::power_use::PowerUse;

impl BotGame {
    pub(crate) fn bookmark(&self) -> BotBookmark {
        let Self { world, bot, sites: _, strategy: _, course: _, planned, planner: _, commands, power_use, stance: _ } =
            self;
        let PowerUse { has_struck, aiming: _, stance: _ } = power_use;
        let stored =
            |&command: &PlannedCommand| Some((StoredCommand::of(&command.into(), world.level())?, command.price()));
        BotBookmark {
            name: bot.name(world.level().catalog()),
            planned: planned.map(WaveNumber::number),
            commands: commands.iter().filter_map(stored).collect(),
            has_struck: *has_struck,
        }
    }

    pub(crate) fn resume(world: World, bookmark: &BotBookmark) -> Result<Self, InvalidData> {
        let bot = Bot::parse(&bookmark.name, world.level().catalog()).map_err(InvalidData::new)?;
        let commands = bookmark.commands.iter().map(|(command, price)| {
            PlannedCommand::of(&command.command(world.level())?, *price)
                .ok_or_else(|| InvalidData::new("no bot gives such an order"))
        });
        Ok(Self {
            planned: bookmark.planned.map(|wave| WaveNumber::from_index(wave.saturating_sub(1) as usize)),
            commands: commands.collect::<Result<_, _>>()?,
            power_use: PowerUse { has_struck: bookmark.has_struck, ..PowerUse::default() },
            ..Self::new(world, bot)
        })
    }
}
