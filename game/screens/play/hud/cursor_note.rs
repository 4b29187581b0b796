//! The words over the cursor: what a click there would do, or why it would not.

use egui::{Color32, Pos2, Rect, Vec2};
use ninefold_content::{Effect, PowerId, Tile, TowerId};
use ninefold_render::{centre, point, position};
use ninefold_sim::{Command, Holding, Refusal};
use ninefold_ui::input::Hand;
use ninefold_ui::{describe, short, theme};

use super::matchups;
use super::maze::route_changes;
use super::terrain_card::tile_note;
use super::view::HudView;
use crate::gameplay::matchup::Matchup;
use crate::gameplay::{Proposal, Work, hand, hero};

type Note = (String, Color32);

pub(super) struct CursorNote {
    pub(super) lines: Vec<Note>,
    /// The part of the board that it is about.
    pub(super) beside: Rect,
    /// Other tiles that it should not hide.
    pub(super) spares: Vec<Tile>,
}

pub(super) fn cursor_note(view: HudView<'_>) -> Option<CursorNote> {
    let circle = |at, radius: f32| Rect::from_center_size(at, Vec2::splat(2.0 * (radius + 0.3)));
    let around = |tile| circle(centre(tile), 0.4);
    if let Some(proposal) = view.game.proposal() {
        let at = match view.game.hand() {
            Hand::Structure(at) | Hand::Terrain(at) | Hand::Site(at) => at,
            _ => view.game.line().map(|line| line.to).or(view.game.viewport().cursor.map(|cursor| cursor.tile))?,
        };
        let lines = proposal_notes(proposal, at, view);
        let ghosts = proposal.verdicts.iter().map(|&(at, _)| at).chain(proposal.cut_off);
        return (!lines.is_empty()).then(|| CursorNote { lines, beside: around(at), spares: ghosts.collect() });
    }
    let cursor = view.game.viewport().cursor?;
    let at_tile = around(cursor.tile);
    let (note, beside) = match view.game.hand() {
        Hand::Holding(rune) => (rune_note(rune, cursor.tile, view)?, at_tile),
        Hand::Aiming(power) => {
            let radius = view.skin.catalog.powers[power].radius.tiles() as f32;
            (aiming_note(power, cursor.point, view)?, circle(cursor.point, radius))
        }
        Hand::Hero(seat) if seat == view.world.seat() => {
            (refusal_note(Command::MoveHero { to: position(cursor.point) }, view)?, at_tile)
        }
        Hand::Rallying(at) => (refusal_note(Command::Rally { at, to: position(cursor.point) }, view)?, at_tile),
        Hand::Ability => {
            let (at, radius) = (hero::aim(cursor.point, view.world), hero::ability(view.world)?.strike.splash());
            (refusal_note(Command::UseAbility { at }, view)?, circle(point(at), radius.tiles() as f32))
        }
        _ if view.world.structure(cursor.tile).is_some() => return None,
        _ => ((tile_note(cursor.tile, view.world)?, theme::TEXT), at_tile),
    };
    Some(CursorNote { lines: vec![note], beside, spares: Vec::new() })
}

/// The price, what becomes of the routes, and why any of it is refused.
fn proposal_notes(proposal: &Proposal, at: Tile, view: HudView<'_>) -> Vec<Note> {
    let (world, hand, count) = (view.world, view.game.hand(), proposal.allowed().count());
    let (gold, walls) = (short(proposal.gold(world).to_f64()), describe::counted(count, "wall"));
    let by_keys = view.game.viewport().cursor.is_some_and(|cursor| cursor.by_keys);
    let mut notes = Vec::new();
    match (proposal.work, hand) {
        (Work::Clear, Hand::Placing(_)) => notes.extend(world.terrain(at).and_then(|terrain| {
            let (how, price) = (
                if by_keys {
                    "Enter clears"
                } else if view.pointer.is_finger() {
                    "Tap again to clear"
                } else {
                    "Click to clear"
                },
                terrain.clear?.to_f64(),
            );
            Some((format!("{how} the {} for {} gold", terrain.name.to_lowercase(), short(price)), theme::ACCENT))
        })),
        (Work::Sell, Hand::Razing) if count > 0 => {
            notes.push((format!("Take down {walls}: +{gold} gold"), theme::TEXT))
        }
        (Work::Build(_), _) if view.game.line().is_some() && count > 0 => {
            notes.push((format!("{walls} for {gold} gold"), theme::TEXT));
        }
        (Work::Build(tower), _) if count > 0 => notes.extend(building_notes(tower, at, view)),
        _ => {}
    }
    notes.extend(route_changes(proposal, world));
    let refusal = proposal.refusal().filter(|_| count == 0).map(|refusal| {
        // Where the ground is the reason, it is named.
        let is_ground = matches!(refusal, Refusal::Blocked | Refusal::Unbuildable | Refusal::Obstacle);
        tile_note(at, world).filter(|_| is_ground).unwrap_or_else(|| refusal_words(refusal, view))
    });
    notes.extend(refusal.or(proposal.gaps()).map(|words| (words, theme::BAD)));
    if by_keys && view.game.draws_lines() && proposal.work != Work::Clear {
        let words = if view.game.line().is_some() { "Enter finishes the line" } else { "Enter starts a line" };
        notes.push((words.to_owned(), theme::FAINT));
    }
    if view.game.awaits_confirmation() && count > 0 && proposal.work != Work::Clear {
        notes.push(("Tap it again to confirm".to_owned(), theme::ACCENT));
    }
    notes
}

/// What the ground gives a tower, and how the foes take what it would deal there.
fn building_notes(tower: TowerId, at: Tile, view: HudView<'_>) -> impl Iterator<Item = Note> {
    let (footing, catalog) = (hand::footing(tower, at, view.world), view.skin.catalog);
    let gifts = footing.filter(|_| describe::attack_on(&catalog.towers[tower], None).is_some()).and_then(|terrain| {
        Some((format!("{}: {}", terrain.name, describe::terrain_gifts(terrain, catalog)?), theme::GOOD))
    });
    gifts.into_iter().chain(matchups::note(&Matchup::of_tower(tower, footing, view.foes, view.world), view.skin))
}

fn refusal_note(command: Command, view: HudView<'_>) -> Option<Note> {
    view.world.check(&command).err().map(|refusal| (refusal_words(refusal, view), theme::BAD))
}

/// An open field has no road to point the player to.
pub(super) fn refusal_words(refusal: Refusal, view: HudView<'_>) -> String {
    match refusal {
        Refusal::OffRoad if view.world.level().map.open => "This must be built on the walkers' route".to_owned(),
        Refusal::RallyOffRoad if view.world.level().map.open => "Soldiers must rally on the walkers' route".to_owned(),
        _ => describe::refusal(refusal),
    }
}

fn aiming_note(power: PowerId, point: Pos2, view: HudView<'_>) -> Option<Note> {
    let touched = hand::touched(power, point, view.world).len();
    let structures = describe::counted(touched, "structure");
    match (view.world.check(&Command::Use { power, at: position(point) }), view.skin.catalog.powers[power].effect) {
        (Err(Refusal::NothingThere), _) => Some(("No structure is within its reach".to_owned(), theme::BAD)),
        (Err(refusal), _) => Some((describe::refusal(refusal), theme::BAD)),
        (Ok(_), Effect::Protect(_)) => Some((format!("Protects {structures}"), theme::GOOD)),
        (Ok(_), Effect::Hurt { .. }) => {
            (touched > 0).then(|| (format!("Hurts {touched} of your structures"), theme::BAD))
        }
    }
}

fn rune_note(rune: Holding, at: Tile, view: HudView<'_>) -> Option<Note> {
    let (share, damage_type) = view.skin.catalog.items[rune.item].rune.zip(rune.damage_type)?;
    let structure = view.world.structure(at)?;
    if let Err(refusal) = view.world.check(&Command::SetRune { rune, at }) {
        return Some((describe::refusal(refusal), theme::BAD));
    }
    let lost = structure.attack()?.dose.map(|dose| view.skin.catalog.statuses[dose.status].name.to_lowercase());
    let lost = lost.map(|status| format!(", no more {status}")).unwrap_or_default();
    let name = view.skin.catalog.damage_types[damage_type].name.to_lowercase();
    let lasts = if view.skin.catalog.items[rune.item].movable { "Deals" } else { "For good:" };
    let foes = matchups::note(&Matchup::of_type(damage_type, view.foes), view.skin);
    let foes = foes.map(|(words, _)| format!("\n{words}")).unwrap_or_default();
    Some((format!("{lasts} {name} at {} damage{lost}{foes}", describe::percent(share)), theme::ACCENT))
}
