//! What the buttons of a phone's panels do. With something in hand, two of them confirm and cancel.

use egui::{Layout, Rect, Response, Vec2};
use ninefold_content::Gold;
use ninefold_sim::Command;
use ninefold_ui::input::{Dialog, Intent, MatchIntent, ScreenIntent};
use ninefold_ui::{describe, icon, short};

use super::cell::{Tone, cell_ui};
use crate::gameplay::waves;
use crate::screens::play::drawer::Drawer;
use crate::screens::play::hud::panels::Panels;
use crate::screens::play::hud::top_bar::speed_words;
use crate::screens::play::hud::view::HudView;

/// The button goes round these.
const SPEEDS: [f32; 3] = [1.0, 2.0, 4.0];

pub(super) struct Buttons<'a> {
    pub(super) view: HudView<'a>,
    pub(super) drawer: Drawer,
}

/// What a button shows: its sign, its word, and what a long press tells.
struct Face<'a>(&'a str, &'a str, &'a str);

fn button_ui(panels: &mut Panels<'_>, rect: Rect, Face(sign, word, tip): Face<'_>, tone: Tone) -> Response {
    let ui = panels.bare(&format!("{:?}", rect.min), rect, Layout::default());
    cell_ui(&ui, rect, sign, word, tone).on_hover_text(tip)
}

fn order_ui(panels: &mut Panels<'_>, rect: Rect, face: Face<'_>, tone: Tone, intent: impl Into<Intent>) {
    let is_clicked = button_ui(panels, rect, face, tone).clicked();
    panels.intents.extend(is_clicked.then(|| intent.into()));
}

impl Buttons<'_> {
    pub(super) fn menu_ui(&self, panels: &mut Panels<'_>, rect: Rect) {
        order_ui(panels, rect, Face(icon::LIST, "", "Menu"), Tone::Plain, ScreenIntent::Show(Dialog::Menu));
    }

    pub(super) fn edit_ui(&self, panels: &mut Panels<'_>, rect: Rect) {
        order_ui(panels, rect, Face(icon::PENCIL_SIMPLE, "Edit", "Go to the editor"), Tone::Plain, ScreenIntent::Edit);
    }

    pub(super) fn pause_ui(&self, panels: &mut Panels<'_>, rect: Rect) {
        let tone = Tone::lit_if(self.view.game.clock().paused);
        order_ui(panels, rect, Face(icon::PAUSE, "", "Pause"), tone, MatchIntent::TogglePause);
    }

    pub(super) fn speed_ui(&self, panels: &mut Panels<'_>, rect: Rect) {
        let speed = self.view.game.clock().speed;
        let next = SPEEDS.into_iter().find(|&next| next > speed).unwrap_or(SPEEDS[0]);
        let face = Face(icon::FAST_FORWARD, &speed_words(speed), "The speed");
        order_ui(panels, rect, face, Tone::lit_if(speed != 1.0), MatchIntent::SetSpeed(next));
    }

    pub(super) fn details_ui(&mut self, panels: &mut Panels<'_>, rect: Rect) {
        let face = match self.view.game.wants_place() {
            true => Face(icon::INFO, "Card", "What you have in hand"),
            false => Face(icon::QUESTION, "", "What the signs mean"),
        };
        if button_ui(panels, rect, face, Tone::lit_if(self.drawer == Drawer::Details)).clicked() {
            self.open(panels, self.drawer.toggled(Drawer::Details));
        }
    }

    pub(super) fn all_waves_ui(&self, panels: &mut Panels<'_>, rect: Rect) {
        let face = Face(icon::BINOCULARS, "All", "See every wave");
        order_ui(panels, rect, face, Tone::Plain, ScreenIntent::Show(Dialog::Waves));
    }

    /// It shows the most dangerous of the next wave. Upright, the cards are always in sight, and it lists all waves.
    pub(super) fn waves_ui(&mut self, panels: &mut Panels<'_>, rect: Rect) {
        let view = self.view;
        if view.game.wants_place() {
            return order_ui(panels, rect, Face(icon::X, "Cancel", "Put it down"), Tone::Plain, MatchIntent::PutDown);
        }
        if view.layout == ninefold_ui::Layout::Upright {
            return self.all_waves_ui(panels, rect);
        }
        let next = view.world.next_wave().and_then(|wave| waves::groups_by_threat(wave, view.world).into_iter().next());
        let face = Face(if next.is_some() { "" } else { icon::BINOCULARS }, "Waves", "Read the coming waves");
        let button = button_ui(panels, rect, face, Tone::lit_if(self.drawer == Drawer::Waves));
        if let Some((_, group)) = next {
            let portrait = Rect::from_center_size(rect.center() - Vec2::Y * 7.0, Vec2::splat(28.0));
            view.skin.paint_enemy(&panels.ctx.layer_painter(button.layer_id), portrait, group.spec);
        }
        if button.clicked() {
            self.open(panels, self.drawer.toggled(Drawer::Waves));
        }
    }

    /// A finger's first tap shows the wave that it would call, and the next calls it.
    pub(super) fn go_ui(&mut self, panels: &mut Panels<'_>, rect: Rect) {
        let (game, world) = (self.view.game, self.view.world);
        if game.is_replay() {
            let tone = if world.outcome().is_none() { Tone::Plain } else { Tone::Faint };
            let face = Face(icon::HAND_GRABBING, "Play", "Take over, and play on from this moment");
            return order_ui(panels, rect, face, tone, ScreenIntent::TakeOver);
        }
        if game.wants_place() {
            let tone = if game.awaits_confirmation() { Tone::Leading } else { Tone::Faint };
            let face = Face(icon::CHECK_FAT, "OK", "Choose a place on the board, and then confirm it");
            return order_ui(panels, rect, face, tone, MatchIntent::Confirm);
        }
        let refusal = world.check(&Command::CallWave).err();
        let (is_asked, reward) = (self.drawer == Drawer::Waves, world.call_reward());
        let word = match (world.next_wave(), world.countdown()) {
            (None, _) => "Last".to_owned(),
            _ if is_asked && refusal.is_none() => "Go".to_owned(),
            _ if world.is_waiting() => "Start".to_owned(),
            (_, Some(rest)) => format!("{} s", short(rest.seconds().ceil())),
            _ if refusal.is_none() && reward > Gold::ZERO => format!("+{}", short(reward.to_f64())),
            _ => "Call".to_owned(),
        };
        let tone = match refusal {
            Some(_) => Tone::Faint,
            None if is_asked || world.is_between_waves() => Tone::Leading,
            None => Tone::Lit,
        };
        let tip = refusal.map_or("Call the next wave. An early call pays gold".to_owned(), describe::refusal);
        if button_ui(panels, rect, Face(icon::PLAY, &word, &tip), tone).clicked() {
            let is_sure = is_asked || !self.view.pointer.is_finger();
            panels.intents.extend(is_sure.then(|| Command::CallWave.into()));
            self.open(panels, if is_sure { Drawer::Closed } else { Drawer::Waves });
        }
    }

    /// A ring or a card makes way for a drawer.
    fn open(&mut self, panels: &mut Panels<'_>, drawer: Drawer) {
        self.drawer = drawer;
        panels.intents.extend((!self.view.game.wants_place()).then(|| MatchIntent::PutDown.into()));
    }
}
