//! A game for a picture.

use std::sync::Arc;

use ninefold_balance::Player;
use ninefold_content::Ticks;

use super::{Game, Origin, Play};

impl Play {
    /// A game stopped at one tick, with the effects that would be in the air.
    pub(crate) fn still(mut player: Player, tick: Ticks, origin: Origin) -> Self {
        let play = Self::of_level(Arc::clone(player.world().level()), origin);
        player.run((tick - Ticks::SECOND.times(15)).raw(), u32::MAX);
        let (left, mut play) = (tick - player.world().now(), Self { still: Some(Box::new(player)), ..play });
        play.roll(left);
        play
    }

    pub(crate) fn roll(&mut self, ticks: Ticks) {
        let Some(player) = &mut self.still else { return };
        let until = player.world().now() + ticks;
        while player.world().now() < until && player.world().outcome().is_none() {
            player.tick(&mut self.effects);
            self.effects.age(Ticks::ONE.seconds() as f32, Ticks::ONE.seconds() as f32);
        }
        self.game = Game::Own(Box::new(player.world().clone()));
    }
}
