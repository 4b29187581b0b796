//! The player's hero and its ability, always in sight beside the board.

use egui::{Color32, Painter, Rect, Response, Sense, Ui, Vec2, vec2};
use ninefold_content::{Catalog, Experience};
use ninefold_sim::{Career, FighterView};
use ninefold_ui::input::{Action, Hand};
use ninefold_ui::{short, theme};

use super::dial::Dial;
use super::view::HudView;
use super::widgets::{paint_fitted, paint_key, paint_plate};

pub(super) const PORTRAIT_HEIGHT: f32 = 88.0;
/// Below this share of its health, the bar is red.
const IN_DANGER: f32 = 0.35;

/// The experience that the next level needs, and the share of the way there. Nothing, at the last level.
pub(super) fn progress(career: Career, catalog: &Catalog) -> Option<(Experience, f64)> {
    let (levels, level) = (&catalog.heroes[career.hero].levels, career.level(catalog) as usize);
    let (from, needed) = (level.checked_sub(1).map_or(Experience::ZERO, |last| levels[last]), *levels.get(level)?);
    Some((needed, (career.experience - from).to_f64() / (needed - from).to_f64()))
}

pub(super) fn portrait_ui(
    ui: &mut Ui,
    hero: FighterView<'_>,
    career: Career,
    size: Vec2,
    view: HudView<'_>,
) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let (painter, catalog, away) = (ui.painter(), view.skin.catalog, hero.returns_in());
    paint_plate(painter, &response, view.game.hand() == Hand::Hero(career.seat), away.is_none());
    let picture = Rect::from_min_size(rect.min, Vec2::splat(size.x));
    view.skin.paint_hero(painter, picture, career.hero, Color32::from_gray(if away.is_some() { 90 } else { 255 }));
    paint_key(painter, rect.min + Vec2::splat(2.0), view.key(Action::Hero));

    let (share, full) = (hero.health_share().to_f64() as f32, hero.profile.body.health.to_f64());
    let (words, share, color) = match away {
        Some(left) => {
            let waited = 1.0 - left.seconds() / hero.profile.body.respawn.seconds();
            (format!("Back in {} s", short(left.seconds().ceil())), waited as f32, theme::FAINT)
        }
        None => {
            let words = format!("{} / {}", short(hero.health().to_f64().ceil()), short(full.ceil()));
            (words, share, if share < IN_DANGER { theme::BAD } else { theme::GOOD })
        }
    };
    if size.y < PORTRAIT_HEIGHT {
        paint_bar(painter, rect.shrink(3.0).with_min_y(rect.bottom() - 9.0), share, color);
        away.into_iter().for_each(|left| {
            paint_fitted(painter, picture, &format!("{} s", short(left.seconds().ceil())), 14.0, theme::TEXT)
        });
        return response;
    }
    let room = rect.shrink(2.0).with_min_y(picture.bottom() - 3.0);
    let level = format!("Level {}", career.level(catalog) + 1);
    paint_fitted(painter, room.with_max_y(room.top() + 13.0), &level, 11.0, theme::TEXT);
    let health = Rect::from_min_size(room.min + vec2(0.0, 14.0), vec2(room.width(), 13.0));
    paint_bar(painter, health, share, theme::PANEL.lerp_to_gamma(color, 0.5));
    paint_fitted(painter, health, &words, 10.5, Color32::WHITE);
    let learnt = progress(career, catalog).map_or(1.0, |(_, share)| share as f32);
    paint_bar(painter, room.with_min_y(health.bottom() + 2.0), learnt, theme::ACCENT);
    response
}

fn paint_bar(painter: &Painter, bar: Rect, share: f32, color: Color32) {
    painter.rect_filled(bar, 2, theme::BACKDROP);
    if share > 0.0 {
        painter.rect_filled(bar.with_max_x(bar.left() + bar.width() * share.min(1.0)), 2, color);
    }
}

pub(super) fn ability_dial(view: HudView<'_>) -> Option<Dial<'_>> {
    let (hero, career) = view.world.hero(view.world.seat())?;
    let ability = &view.skin.catalog.heroes[career.hero].ability;
    Some(Dial {
        hand: Hand::Ability,
        action: Action::Ability,
        name: &ability.name,
        picture: view.skin.sprites.hero(career.hero).ability,
        damage_type: Some(ability.strike.attack.damage_type),
        recharge: (hero.recharging(), ability.strike.attack.cooldown),
        refusal: view.world.check_ability(career.seat).err(),
        status: None,
    })
}
