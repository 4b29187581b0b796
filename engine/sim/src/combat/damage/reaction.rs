//! Extra damage when a direct hit meets a status. It takes the pipeline again, and cannot set off another reaction.

use ninefold_content::{Distance, Factor, Reaction, ReactionId};

use super::{Delivery, Hit, LETHAL, Source, Target};
use crate::enemies::horde::Slot;
use crate::map::road::Spot;
use crate::world::Turn;
use crate::world::event::Event;

impl Turn<'_> {
    /// The first reaction in the catalog that this hit sets off.
    pub(super) fn reaction_to(&self, slot: Slot, hit: &Hit) -> Option<ReactionId> {
        let condition = self.state.horde.body(slot).condition().filter(|_| hit.delivery == Delivery::Direct)?;
        let mut reactions = self.catalog.reactions.iter();
        let meets = |it: &Reaction| condition.has(it.status) || condition.has_had(it.status, it.within, self.state.now);
        reactions.find(|(_, it)| it.trigger == hit.damage_type && meets(it)).map(|(id, _)| id)
    }

    /// `spot` is where the enemy was hit; it may have died of that.
    pub(super) fn react(&mut self, slot: Slot, spot: Spot, id: ReactionId, trigger: &Hit) {
        let reaction = &self.catalog.reactions[id];
        let at = self.roads.position(spot);
        self.emit(|_| Event::Reacted { at, reaction: id });
        if reaction.consumes
            && let Some(condition) = self.state.horde.body_mut(slot).condition_mut()
        {
            condition.cure(reaction.status);
            self.refresh_enemy(slot);
        }
        // An execution's amount has no bound, so a share is taken of no more than the victim could ever have lost.
        let breed = self.state.horde.breed(slot);
        let force = match trigger.source {
            // A share of a power's growth would slip past the limit on it.
            Source::Power(plain) => trigger.amount * Factor::from_raw(plain.into()),
            _ if trigger.amount == LETHAL => breed.health + breed.shield,
            _ => trigger.amount,
        };
        let amount = reaction.damage + force * reaction.share;
        let hit = Hit::plain(reaction.damage_type, amount, Delivery::Reaction, trigger.source);
        if reaction.splash == Distance::ZERO {
            self.deal_damage(Target::Enemy(slot), hit);
        } else {
            self.burst(at, reaction.splash, true, hit);
        }
    }
}
