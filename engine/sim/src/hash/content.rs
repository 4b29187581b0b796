//! How the content crate's types are hashed, where the state holds them.

use ninefold_content::{
    AffixId, Amount, Attack, Blast, BoonId, DamageMask, DamageTypeId, Dice, Distance, Dose, EnemyId, Experience,
    Factor, Gold, Grades, HeroId, ItemId, LaneId, Mechanism, RankId, Roll, Spec, Standing, StatusId, TakenBoon,
    Targeting, Ticks, TierId, Tile, TowerId, Victims, WaveNumber,
};

use super::hasher::scalars;
use super::{Hashed, StateHasher, hashed};

scalars!(Amount, DamageMask, Dice, Distance, Experience, Factor, Gold, Ticks, WaveNumber);
scalars!(AffixId, BoonId, DamageTypeId, EnemyId, HeroId, ItemId, LaneId, RankId, StatusId, TowerId);

hashed!(struct Tile as "tile" { always { x, y } });

hashed!(struct TakenBoon as "boon" { always { boon, from } });

hashed!(struct Roll as "roll" { always { least, most } });

hashed!(struct Spec as "spec" { always { base, immunities } added { grades } });

impl Hashed for Grades {
    fn hash_into(&self, hasher: &mut StateHasher) {
        self.iter().count().hash_into(hasher);
        self.factors().for_each(|grade| grade.hash_into(hasher));
    }
}

hashed!(struct Standing as "standing" { always { rank, affixes, wards, name, minion } });

hashed!(struct Dose as "dose" { always { status, duration, damage, speed } });

hashed!(struct Attack as "attack" { always { mechanism, damage_type, damage, range, cooldown, targets, air, dose } });

hashed! {
    enum Mechanism as "mechanism" {
        Shot { flight, splash } = 0,
        Shell { flight, splash } = 1,
        Bolts = 2,
        Cone { degrees, cosine } = 3,
        Pulse = 4,
        Beam { ramp, ramp_time } = 5,
        Execute { below } = 6,
        Trap = 7,
        Thorns = 8,
        Soldiers = 9,
    }
}

hashed! {
    struct Blast as "blast" {
        always { damage_type, damage, radius, dose, victims, delay, lingers, every, count, scatter }
    }
}

hashed!(enum Victims as "victims" { Structures = 0, Enemies = 1, All = 2 });

hashed!(enum TierId as "tier" { Level(level) = 0, Branch(branch) = 1 });

hashed!(enum Targeting as "targeting" { First = 0, Last = 1, Strong = 2, Weak = 3, Close = 4, Vulnerable = 5 });
