//! Proving the claims in a level's `expect`.

use std::path::Path;
use std::sync::Arc;

use ninefold_content::{
    Bot, Catalog, Claim, Claimant, Document, Ending, Level, Plan, Report, Variant, WaveNumber, read_file,
};
use ninefold_sim::{Allowance, Playthrough, World};

use crate::bot::BotGame;
use crate::expert::Solution;
use crate::job::{self, Fuel, Job, Task};
use crate::player::Player;
use crate::results::lives_in_words;
use crate::room::{Demand, Room};
use crate::search::Search;

#[derive(Clone, Debug)]
pub enum Verdict {
    Holds,
    /// Of the seeds that break it, the one that does so in the earliest wave.
    Broken {
        wave: WaveNumber,
        seed: u64,
        reason: String,
    },
    /// Its plan's file cannot be read. The built-in levels come without theirs.
    NoPlan(Report),
    /// Its plan has errors.
    Unplayable(Report),
}

pub struct Proof {
    level: Arc<Level>,
    cases: Vec<Case>,
    games: Vec<Game>,
    room: Room,
}

struct Case {
    plan: Arc<Plan>,
    verdict: Verdict,
    /// Of its seeds.
    begun: u32,
    ended: u32,
}

struct Game {
    case: usize,
    claim: Claim,
    level: Arc<Level>,
    seed: u64,
    plan: Arc<Plan>,
    room: Room,
    /// What `expert` does before it plays.
    study: Option<Search<Solution>>,
    /// Absent until it has its room.
    player: Option<Player>,
    waves: u32,
    /// The wave of the latest tick, and the first in which anyone leaked.
    wave: WaveNumber,
    first_leak: Option<WaveNumber>,
}

impl Proof {
    /// Plans are looked for from `folder`.
    pub fn new(level: Arc<Level>, folder: &Path) -> Self {
        let case = |claim: &Claim| {
            let read = |file| read_plan(&folder.join(file), &level.on(claim.variant.clone()));
            match if let Claimant::Plan(file) = &claim.claimant { read(file) } else { Ok(Plan::default()) } {
                Ok(plan) => Case { plan: Arc::new(plan), verdict: Verdict::Holds, begun: 0, ended: 0 },
                Err(verdict) => Case { plan: Arc::default(), verdict, begun: claim.seeds, ended: claim.seeds },
            }
        };
        Self {
            cases: level.claims.iter().map(case).collect(),
            games: Vec::new(),
            level,
            room: Room::shared(Allowance::GAME),
        }
    }

    /// Sets the allowance of its games, before it has begun.
    pub fn within(self, allowance: Allowance) -> Self {
        Self { room: Room::shared(allowance), ..self }
    }

    /// For each claim, once all its games are played.
    pub fn verdicts(&self) -> Vec<Option<Verdict>> {
        let cases = self.cases.iter().zip(&self.level.claims);
        cases.map(|(case, claim)| (case.ended == claim.seeds).then(|| case.verdict.clone())).collect()
    }

    fn begin_games(&mut self) {
        for (index, (case, claim)) in self.cases.iter_mut().zip(&self.level.claims).enumerate() {
            while case.begun < claim.seeds && self.games.len() < job::width() {
                let waves = self.level.waves_to_play(claim.last_wave.map(|last| last.index() + 1)) as u32;
                let (level, seed) =
                    (Arc::new(self.level.on(claim.variant.clone())), self.level.seed().wrapping_add(case.begun.into()));
                let study = match (&claim.claimant, self.room.whole()) {
                    (&Claimant::Bot(Bot::Expert(effort)), whole) => Some(Solution::search(
                        World::within(Arc::clone(&level), seed, whole),
                        waves as usize,
                        effort,
                        whole,
                    )),
                    _ => None,
                };
                self.games.push(Game {
                    case: index,
                    claim: claim.clone(),
                    level,
                    seed,
                    study,
                    plan: Arc::clone(&case.plan),
                    room: self.room,
                    player: None,
                    waves,
                    wave: WaveNumber::FIRST,
                    first_leak: None,
                });
                case.begun += 1;
            }
        }
    }
}

fn read_plan(file: &Path, level: &Level) -> Result<Plan, Verdict> {
    let advice =
        "a claim's plan is looked for from the level's folder; write it with `ninefold solve`, or remove the claim";
    let bytes = read_file(file).map_err(|problem| Verdict::NoPlan(problem.suggesting(advice).into()))?;
    let plan = Document::parse(&file.display().to_string(), &bytes).and_then(|plan| Plan::compile(&plan, level));
    plan.map_err(Verdict::Unplayable)
}

impl Job for Proof {
    fn work(&mut self, fuel: Fuel) -> u64 {
        self.begin_games();
        let burnt = job::share(self.games.iter_mut().map(|game| game as &mut dyn Task), fuel);
        for game in self.games.extract_if(.., |game| game.is_over()) {
            let (case, seed) = (&mut self.cases[game.case], game.seed);
            case.ended += 1;
            let is_earlier =
                !matches!(case.verdict, Verdict::Broken { wave, seed: other, .. } if (wave, other) < (game.wave, seed));
            if let Some(reason) = game.fault().filter(|_| is_earlier) {
                case.verdict = Verdict::Broken { wave: game.wave, seed, reason };
            }
        }
        burnt
    }

    fn is_done(&self) -> bool {
        self.cases.iter().zip(&self.level.claims).all(|(case, claim)| case.ended == claim.seeds)
    }

    fn progress(&self) -> f32 {
        let all: f32 = self.level.claims.iter().map(|claim| claim.seeds as f32).sum();
        self.cases.iter().map(|case| case.ended as f32).sum::<f32>() / all.max(1.0)
    }
}

impl Game {
    fn begin(&mut self) -> Player {
        (self.wave, self.first_leak) = (WaveNumber::FIRST, None);
        let world = World::within(Arc::clone(&self.level), self.seed, self.room.allowance());
        match self.claim.claimant {
            _ if let Some(solution) = self.study.as_ref().and_then(Search::found) => {
                Player::Bot(solution.player(world))
            }
            Claimant::Bot(bot) => Player::Bot(BotGame::new(world, bot)),
            Claimant::Plan(_) => Player::Plan(Playthrough::new(world, Plan::clone(&self.plan))),
        }
    }

    fn is_over(&self) -> bool {
        self.player.as_ref().map(Player::world).is_some_and(|world| {
            let is_short_of_lives = self.claim.ending == Ending::Won && world.lives() < self.claim.lives;
            let has_stopped = world.outcome().is_some() || world.limit().is_some();
            has_stopped || world.stats().waves_cleared >= self.waves || is_short_of_lives
        })
    }

    /// How a game that is over has broken its claim. One that has met a limit is neither won nor lost.
    fn fault(&self) -> Option<String> {
        let world = self.player.as_ref()?.world();
        if let Some(limit) = world.limit() {
            return Some(limit.to_string());
        }
        let lives = world.lives();
        let since = self
            .first_leak
            .filter(|&first| first < self.wave)
            .map(|first| format!("; the first leak is in wave {first}"));
        match self.claim.ending {
            Ending::Won if lives == 0 => Some(format!("the game is lost{}", since.unwrap_or_default())),
            Ending::Won if lives < self.claim.lives => {
                Some(format!("it is down to {}{}", lives_in_words(lives), since.unwrap_or_default()))
            }
            Ending::Lost if lives > 0 => Some(format!("it comes through with {}", lives_in_words(lives))),
            _ => None,
        }
    }
}

impl Task for Game {
    fn work(&mut self, fuel: &mut Fuel) {
        if let Some(study) = self.study.as_mut().filter(|study| !study.is_done()) {
            return fuel.burn(study.work(fuel.rest()).try_into().unwrap_or(usize::MAX));
        }
        while !fuel.is_spent() && !self.is_over() {
            match &mut self.player {
                None => self.player = Some(self.begin()),
                Some(Player::Bot(bot_game)) => bot_game.step(fuel),
                Some(Player::Plan(play)) => {
                    play.tick(&mut ());
                    fuel.burn_tick(play.world());
                }
            }
            let Some(world) = self.player.as_ref().map(Player::world) else { return };
            if self.room.grow_for(world) {
                return self.player = None;
            }
            self.wave = WaveNumber::from_index(world.waves_started().saturating_sub(1));
            self.first_leak = self.first_leak.or((world.stats().leaked > 0).then_some(self.wave));
        }
    }

    fn demand(&self) -> Demand {
        // A search shares its own games out, so it has the whole allowance.
        if self.study.as_ref().is_some_and(|study| !study.is_done()) {
            Demand::Waits
        } else {
            self.room.demand(self.player.is_some())
        }
    }
}

/// Such as "`mixed` wins with at least 10 lives, on 3 seeds".
pub fn claim_in_words(claim: &Claim, catalog: &Catalog) -> String {
    let who = match &claim.claimant {
        Claimant::Bot(bot) => format!("`{}`", bot.name(catalog)),
        Claimant::Plan(file) => format!("the plan `{file}`"),
    };
    let what = match (claim.ending, claim.last_wave) {
        (Ending::Won, None) => "wins".to_owned(),
        (Ending::Won, Some(last)) => format!("holds through wave {last}"),
        (Ending::Lost, None) => "loses".to_owned(),
        (Ending::Lost, Some(last)) => format!("loses by wave {last}"),
    };
    let lives =
        (claim.ending == Ending::Won && claim.lives > 1).then(|| format!(" with at least {} lives", claim.lives));
    let seeds = (claim.seeds > 1).then(|| format!(", on {} seeds", claim.seeds));
    let variant = (claim.variant != Variant::default()).then(|| format!(" {}", claim.variant));
    format!("{who} {what}{}", [variant, lives, seeds].into_iter().flatten().collect::<String>())
}
