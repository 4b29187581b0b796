//! Seeded random commands. The golden hashes depend on every draw here.

use ninefold_content::{Id, Targeting, TierId, Tile};
use ninefold_sim::{Command, Holding, Position, World};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        self.0.random_range(0..bound)
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    /// Mostly a command that could work, and now and then one that is far out of range.
    pub(crate) fn command(&mut self, world: &World) -> Command {
        let (level, built) = (world.level(), world.structures());
        let path = &level.map.paths[Id::from_index(self.below(level.map.paths.len() as u32) as usize)];
        let road = path.tiles().nth(self.below(path.length().min(20) as u32 + 1) as usize).unwrap_or(path.points[0]);
        let near = Tile::new(road.x + self.pick(&[-1, 0, 0, 1]), road.y + self.pick(&[-1, 0, 0, 1]));
        let wild = self.below(20) == 0;
        let anywhere = if wild {
            Tile::new(self.pick(&[i32::MIN, -1, 0, i32::MAX]), self.pick(&[0, 256, i32::MAX]))
        } else {
            near
        };
        let at = built.get(self.below(built.len() as u32 + 1) as usize).map_or(anywhere, |structure| structure.at);
        let tier = if wild { u32::MAX } else { self.below(3) };
        let catalog = level.catalog();
        let (power, damage_type) = (self.id(catalog.powers.len()), self.id(catalog.damage_types.len()));
        let held = world.satchel().nth(self.below(world.satchel().count() as u32 + 1) as usize);
        let holding = held.map_or(Holding { item: self.id(catalog.items.len()), damage_type: None }, |held| held.0);
        match self.below(19) {
            0 => Command::CallWave,
            1 => Command::Sell { at },
            2 => Command::Retarget { at, targeting: self.pick(&Targeting::NAMES).1 },
            3 | 4 => Command::Upgrade { at, to: TierId::Level(tier) },
            5 => Command::Upgrade { at, to: TierId::Branch(tier) },
            6..=8 => Command::Use { power, at: Position::of(anywhere) },
            9 => Command::Attune { power, damage_type },
            10 => Command::SellItem(holding),
            11 => Command::Forge(holding),
            12 => Command::SetRune { rune: holding, at },
            _ => Command::Build { tower: self.id(catalog.towers.len()), at: anywhere },
        }
    }

    /// An id in a table of this length, or the one just past its end.
    fn id<I: Id>(&mut self, length: usize) -> I {
        I::from_index(self.below(length as u32 + 1) as usize)
    }
}
