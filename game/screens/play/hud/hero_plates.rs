//! The player's hero and its ability, always in sight under the board.

use egui::{Align2, Color32, FontId, Painter, Rect, Response, Sense, Ui, Vec2, vec2};
use ninefold_content::{Catalog, Experience};
use ninefold_sim::{Career, FighterView};
use ninefold_ui::input::{Action, Hand};
use ninefold_ui::{short, theme};

use super::dial::Dial;
use super::view::HudView;
use super::widgets::paint_plate;

pub(super) const PORTRAIT_WIDTH: f32 = 140.0;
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
    height: f32,
    view: HudView<'_>,
) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(PORTRAIT_WIDTH, height), Sense::click());
    let (painter, catalog, away) = (&ui.painter_at(rect), view.skin.catalog, hero.returns_in());
    paint_plate(painter, &response, view.game.hand() == Hand::Hero(career.seat), away.is_none());
    let picture = Rect::from_min_size(rect.min + vec2(1.0, 0.0), Vec2::splat(height));
    view.skin.paint_hero(
        painter,
        picture,
        career.hero,
        if away.is_some() { Color32::from_gray(90) } else { Color32::WHITE },
    );

    let room = Rect::from_min_max(rect.min + vec2(height + 4.0, 1.0), rect.max - vec2(4.0, 3.0));
    let level = format!("Level {}", career.level(catalog) + 1);
    painter.text(room.left_top(), Align2::LEFT_TOP, level, theme::bold_font(12.0), theme::TEXT);
    painter.text(
        room.right_top() + Vec2::Y,
        Align2::RIGHT_TOP,
        view.key(Action::Hero),
        theme::bold_font(10.5),
        theme::FAINT,
    );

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
    let health = Rect::from_min_size(room.min + vec2(0.0, 16.0), vec2(room.width(), 13.0));
    paint_bar(painter, health, share, theme::PANEL.lerp_to_gamma(color, 0.5));
    painter.text(health.center(), Align2::CENTER_CENTER, words, FontId::proportional(11.0), Color32::WHITE);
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
