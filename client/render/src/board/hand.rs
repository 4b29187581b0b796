//! Filling an overlay from what is in hand: a tower's circles and flag, and the aim of a hero's ability.

use egui::Pos2;
use ninefold_content::{Attack, Tier, TierId, Tile, TowerId};
use ninefold_sim::{Command, Position, Structure, World};

use super::scene::{Aim, Overlay, Rally};
use crate::coordinates::{point, position};

impl Overlay {
    /// The range, the aura and the rally point that a new tower would have on a tile.
    pub fn show_tower(&mut self, tower: TowerId, at: Tile, world: &World) {
        if let Some(tier) = world.level().catalog().towers[tower].tier(TierId::FIRST) {
            let tower = &world.level().catalog().towers[tower];
            let footing = world.terrain(at).filter(|_| world.cell(at).is_some_and(|cell| cell.takes(tower.placement)));
            self.show_tier(at, tier, ninefold_ui::describe::attack_on(tower, footing), None, world);
        }
    }

    /// The same for a structure, at its own tier or at one that it may be upgraded to.
    pub fn show_structure(&mut self, structure: &Structure, tier: TierId, world: &World) {
        let catalog = world.level().catalog();
        if let Some(stats) = catalog.towers[structure.tower].tier(tier) {
            self.show_tier(structure.at, stats, structure.attack_at(tier, catalog), structure.rally, world);
        }
    }

    fn show_tier(&mut self, at: Tile, tier: &Tier, attack: Option<Attack>, rally: Option<Position>, world: &World) {
        self.ranges.extend(attack.filter(|attack| !attack.mechanism.is_passive()).map(|attack| (at, attack)));
        self.auras.extend(tier.aura.map(|aura| (at, aura)));
        let rally = tier.squad.and(attack).map(|attack| rally.unwrap_or_else(|| world.first_rally(at, attack.range)));
        self.rallies.extend(rally.map(|to| Rally { from: at, at: point(to), allowed: true }));
    }
}

impl Rally {
    /// The flag in hand, for the soldiers of the structure on a tile.
    pub fn aimed(from: Tile, at: Pos2, world: &World) -> Self {
        Self { from, at, allowed: world.check(&Command::Rally { at: from, to: position(at) }).is_ok() }
    }
}

impl Aim {
    /// The ability of this player's hero. One that is not aimed ignores the cursor.
    pub fn of_ability(cursor: Pos2, world: &World) -> Option<Self> {
        let (hero, career) = world.hero(world.seat())?;
        let (ability, from) = (&world.level().catalog().heroes[career.hero].ability, point(hero.at()));
        let at = if ability.is_aimed() { cursor } else { from };
        Some(Self {
            at,
            radius: ability.strike.splash(),
            reach: ability.is_aimed().then_some((from, ability.strike.attack.range)),
            damage_type: Some(ability.strike.attack.damage_type),
            allowed: world.check(&Command::UseAbility { at: position(at) }).is_ok(),
            touched: Vec::new(),
        })
    }
}
