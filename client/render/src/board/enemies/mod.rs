//! Enemies: which are in view, and how much of each is drawn.

mod badges;
mod body;
mod figure;
mod label;
mod labelling;
mod plating;
mod posture;
mod walkers;
mod warning;

use egui::{Pos2, vec2};
pub(super) use figure::{FLIGHT, Figure, boss_stance, usual_size};
use ninefold_content::Factor;
use ninefold_sim::{EnemyView, Serial};
use ninefold_ui::theme;
use walkers::Walkers;

use super::batch::{Brush, faded};
use super::fighters::Troop;
use super::structures::Skyline;
use super::{Density, Scene};

/// Past this many in view, bars, badges, shadows and status marks are left to a few. Halos and ranks stay.
const DETAILED: usize = 400;
/// Of each of these, more at once would say nothing more.
const MOST_OMENS: usize = 32;
const MOST_FUSES: usize = 16;

/// The enemies in view.
pub(super) struct Crowd<'a> {
    /// Back to front. They are drawn over the walkers.
    figures: Vec<Figure<'a>>,
    walkers: Walkers<'a>,
    is_detailed: bool,
}

impl<'a> Crowd<'a> {
    pub(super) fn gather(scene: &Scene<'a>, troop: &Troop<'_>, density: &Density) -> Self {
        let halvings = scene.world.enemy_count().div_ceil(density.most()).next_power_of_two().ilog2();
        let bosses = || scene.world.bosses().take(density.most());
        let last_boss = bosses().last().map(|boss| boss.serial());
        let others = scene.world.some_enemies(halvings).filter(|it| !it.breed().boss || Some(it.serial()) > last_boss);
        let (mut walkers, share) = (Walkers::default(), Factor::from_f64(scene.tick_share.into()));
        let figure = |enemy: EnemyView<'a>| {
            Some(Figure::held(enemy, troop.holder(enemy.serial()), scene))
                .filter(|it| scene.view.shows(it.middle, it.size + 1.0 + it.reach(scene)))
        };
        let mut figures = Vec::new();
        for enemy in bosses().chain(others) {
            if Walkers::takes(enemy) && scene.overlay.enemy != Some(enemy.serial()) {
                walkers.add(enemy, share, scene);
            } else {
                figures.extend(figure(enemy));
            }
        }
        let is_detailed = figures.len() + walkers.len() <= DETAILED;
        if is_detailed {
            figures.extend(walkers.disband().filter_map(figure));
        } else {
            figures.extend(walkers.bearers().filter_map(figure));
        }
        figures.sort_by(|a, b| a.enemy.breed().flying.cmp(&b.enemy.breed().flying).then(a.feet.y.total_cmp(&b.feet.y)));
        Self { figures, walkers, is_detailed }
    }

    /// Bosses and then the oldest, so that the same ones are chosen from frame to frame.
    fn foremost(&self, most: usize, wanted: impl Fn(&Figure<'a>) -> bool) -> Vec<&Figure<'a>> {
        let mut chosen: Vec<_> = self.figures.iter().filter(|figure| wanted(figure)).collect();
        chosen.sort_by_cached_key(|it| (!it.enemy.breed().boss, !it.is_notable(), it.enemy.serial()));
        chosen.truncate(most);
        chosen
    }

    /// What lies under their feet.
    pub(super) fn paint_ground(&self, scene: &Scene<'_>, brush: &mut Brush<'_>) {
        let mut fuses: Vec<Pos2> = Vec::new();
        for figure in self.foremost(DETAILED, |figure| figure.sudden_bursts().next().is_some()) {
            if fuses.len() < MOST_FUSES && fuses.iter().all(|other| other.distance(figure.spot) > 0.6) {
                fuses.push(figure.spot);
                figure.paint_fuse(brush);
            }
        }
        for figure in self.foremost(MOST_OMENS, Figure::has_omen) {
            figure.paint_omen(scene, brush);
        }
        for figure in &self.figures {
            if self.is_detailed {
                brush.shadow(figure.feet + vec2(0.08 * figure.size, 0.0), figure.size * 0.68, 0.3);
            }
            figure.paint_rank(self.is_detailed, scene.time(), brush);
        }
    }

    /// With the soldiers and the towers among them, each at its depth.
    pub(super) fn paint_bodies(
        &self,
        troop: &Troop<'_>,
        towers: &Skyline<'_>,
        scene: &Scene<'_>,
        brush: &mut Brush<'_>,
    ) {
        self.walkers.paint(brush);
        let (mut soldiers, mut towers) = (troop.soldiers.iter().peekable(), towers.back_to_front().peekable());
        let mut paint_behind = |depth: f32, brush: &mut Brush<'_>| loop {
            let soldier = soldiers.next_if(|it| it.feet.y < depth);
            while let Some(tower) = towers.next_if(|it| it.depth() < soldier.map_or(depth, |it| it.feet.y)) {
                tower.paint(scene, brush);
            }
            let Some(soldier) = soldier else { break };
            soldier.paint_body(scene, brush);
        };
        let on_top: Vec<_> = self.bosses().iter().map(|boss| boss.enemy.serial()).collect();
        for figure in self.figures.iter().filter(|it| !it.enemy.breed().boss || !on_top.contains(&it.enemy.serial())) {
            paint_behind(if figure.enemy.breed().flying { f32::INFINITY } else { figure.feet.y }, brush);
            self.paint_one(figure, scene, brush);
        }
        paint_behind(f32::INFINITY, brush);
    }

    /// They go over the crowd and its effects.
    pub(super) fn paint_bosses(&self, scene: &Scene<'_>, brush: &mut Brush<'_>) {
        let mut bosses = self.bosses();
        bosses.sort_by(|a, b| a.feet.y.total_cmp(&b.feet.y));
        bosses.into_iter().for_each(|boss| self.paint_one(boss, scene, brush));
    }

    pub(super) fn paint_sights(&self, brush: &mut Brush<'_>) {
        self.foremost(MOST_OMENS, Figure::has_omen).into_iter().for_each(|figure| figure.paint_sights(brush));
    }

    fn paint_one(&self, figure: &Figure<'_>, scene: &Scene<'_>, brush: &mut Brush<'_>) {
        let serial = figure.enemy.serial();
        if scene.overlay.enemy == Some(serial) {
            brush.circle(figure.middle, figure.size * 0.7, faded(theme::TEXT, 0.15), 0.04, theme::TEXT);
        }
        let flash = scene.effects.filter(|_| scene.options.flashes).map_or(0.0, |effects| effects.flash(serial));
        figure.paint_body(flash, self.is_detailed, brush);
        if self.is_detailed {
            figure.paint_act(scene.time(), brush);
            figure.paint_statuses(scene.time(), brush);
        }
    }
}

/// The enemy at a point of the board, of those that a quick machine draws.
pub fn enemy_at(scene: &Scene<'_>, at: Pos2) -> Option<Serial> {
    let Crowd { figures, walkers, .. } = Crowd::gather(scene, &Troop::gather(scene), &Density::default());
    let nearest = |places: &mut dyn Iterator<Item = (EnemyView<'_>, Pos2, f32)>| {
        let under = places.filter(|&(_, middle, size)| middle.distance(at) < size.max(0.8) * 0.55);
        under.min_by(|a, b| a.1.distance(at).total_cmp(&b.1.distance(at))).map(|(enemy, ..)| enemy.serial())
    };
    nearest(&mut figures.iter().map(|it| (it.enemy, it.middle, it.size))).or_else(|| nearest(&mut walkers.places()))
}
