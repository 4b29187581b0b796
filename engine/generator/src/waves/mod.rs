//! A level's premise: its towers, its ideas and the arc of its waves.

mod arc;
mod arsenal;
mod cast;
mod ideas;
mod writer;

use arc::Beat;
use arsenal::Arsenal;
use cast::{Cast, Defences, Role};
use ideas::{IDEAS, Idea};
use ninefold_content::{Catalog, DamageTypeId, EnemyId, TowerId};
use serde_json::Value;

use crate::chance::{Chance, Part};
use crate::map::Gate;
use crate::options::{Choices, Error, MapKind};

/// Every wave can be beaten with so many damage types, if the towers have them.
const ANSWERS: usize = 2;

pub(crate) struct Premise {
    cast: Cast,
    arsenal: Arsenal,
    /// One or two.
    tribes: Vec<Tribe>,
    pub(crate) twist: Option<Twist>,
    beats: Vec<Beat>,
}

struct Tribe {
    idea: &'static Idea,
    /// The weakest first. Never empty.
    enemies: Vec<EnemyId>,
    /// It is the same all through the level, so that it can be learnt.
    weakness: Option<DamageTypeId>,
}

#[derive(Clone, Copy)]
pub(crate) enum Twist {
    Kinds(u32),
    Hero,
}

impl Premise {
    pub(crate) fn new(catalog: &Catalog, choices: &Choices) -> Result<Self, Error> {
        let chance = &mut Chance::new(choices.seed, Part::Ideas);
        let (cast, arsenal) = (Cast::new(catalog), Arsenal::new(catalog, chance).ok_or(Error::NoTower)?);
        if cast.of(Role::Plain).is_empty() {
            return Err(Error::NoEnemy);
        }
        let twist = match chance.between(1, 5) {
            1 if arsenal.towers.len() > 6 => Some(Twist::Kinds(chance.between(4, 5) as u32)),
            // A hero in a maze takes the lab twice as long to play.
            2 if !catalog.heroes.is_empty() && choices.map == MapKind::Road => Some(Twist::Hero),
            _ => None,
        };
        let mut premise = Self { cast, arsenal, tribes: Vec::new(), twist, beats: Vec::new() };
        let wanted = if twist.is_some() && chance.one_in(2) { 1 } else { 2 };
        for idea in chance.shuffled(&IDEAS) {
            let enemies = premise.recruits(idea.role, catalog);
            if premise.tribes.len() < wanted && !enemies.is_empty() {
                let mut open = premise.arsenal.answers(Defences::of(enemies.iter().copied(), catalog), catalog);
                open.retain(|&it| premise.weaknesses().all(|taken| taken != it));
                open.retain(|&it| idea.role != Role::Armoured || !catalog.damage_types[it].physical);
                // Turncoats have another weakness in each wave.
                let weakness = chance.pick(&open).filter(|_| idea.immunities == 0);
                premise.tribes.push(Tribe { idea, enemies, weakness });
            }
        }
        if premise.tribes.is_empty() {
            return Err(Error::NoEnemy);
        }
        premise.beats = arc::arc(choices.waves as usize, premise.tribes.len());
        Ok(premise)
    }

    /// The enemies with a role that leave the player a choice, the weakest first.
    fn recruits(&self, role: Role, catalog: &Catalog) -> Vec<EnemyId> {
        let answers = |defences| self.arsenal.answers(defences, catalog).len();
        let least = answers(Defences::default()).min(ANSWERS);
        self.cast.of(role).into_iter().filter(|&id| answers(Defences::of([id], catalog)) >= least).collect()
    }

    pub(crate) fn towers(&self) -> impl Iterator<Item = TowerId> {
        self.arsenal.towers.iter().copied()
    }

    pub(crate) fn weaknesses(&self) -> impl Iterator<Item = DamageTypeId> {
        self.tribes.iter().filter_map(|tribe| tribe.weakness)
    }

    /// The index of the wave that introduces flyers, if they are one of the ideas.
    pub(crate) fn first_air_raid(&self) -> Option<usize> {
        let tribe = self.tribes.iter().position(|tribe| tribe.idea.role == Role::Flyer)?;
        self.beats.iter().position(|&beat| beat == Beat::Introduce(tribe))
    }

    /// The index of a wave in the middle that has walkers and nothing else that is new, in which a road could open.
    pub(crate) fn late_wave(&self) -> Option<usize> {
        (self.beats.len() * 2 / 5..self.beats.len() * 3 / 4).find(|&wave| match self.beats[wave] {
            Beat::Develop(tribe) => self.tribes[tribe].idea.role != Role::Flyer,
            beat => beat == Beat::Interlude,
        })
    }

    pub(crate) fn epithets(&self) -> &'static [&'static str] {
        self.tribes[0].idea.epithets
    }

    pub(crate) fn description(&self, catalog: &Catalog) -> String {
        let tribe = |tribe: &Tribe| match tribe.weakness {
            Some(weakness) => {
                format!("{} (weak to {})", tribe.idea.subject, catalog.damage_types[weakness].name.to_lowercase())
            }
            None => tribe.idea.subject.to_owned(),
        };
        let twist = match self.twist {
            Some(Twist::Kinds(kinds)) => format!(" You may own only {kinds} kinds of structure."),
            Some(Twist::Hero) => " A hero stands with you.".to_owned(),
            None => String::new(),
        };
        format!("Expect {}.{twist}", self.tribes.iter().map(tribe).collect::<Vec<_>>().join(", and then "))
    }

    /// The waves of the draft with this number, as a file holds them.
    pub(crate) fn waves(&self, catalog: &Catalog, choices: &Choices, gates: &[Gate], draft: u32) -> Value {
        let mut writer = writer::Writer::new(self, catalog, choices, gates, draft);
        self.beats.iter().enumerate().map(|(wave, &beat)| writer.wave(wave, beat)).collect()
    }
}
