//! The program in its window: the stack of screens, and what goes on whichever of them is at the front.

mod notice;
mod page;
mod reload;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use egui::{Context, Event, Key};
use ninefold_content::{Catalog, Library, Ticks};
use ninefold_render::Scene;
use ninefold_sound::{Cue, Cues, Mood, Speaker};
use ninefold_ui::Sprites;
use ninefold_ui::input::Action;
use notice::Notice;
use reload::ModWatch;

use crate::profile::Settings;
use crate::scaling::WindowSize;
use crate::screens::{Audio, Screen, Shared, Stack};

pub(crate) struct App {
    shared: Shared,
    stack: Stack,
    mod_watch: Option<ModWatch>,
    notice: Notice,
}

impl App {
    /// It opens on `first`, or else on the title.
    pub(crate) fn new(mut shared: Shared, first: Option<Box<dyn Screen>>) -> Self {
        Self { stack: Stack::new(first, &mut shared), shared, mod_watch: None, notice: Notice::default() }
    }

    pub(crate) fn watching_its_mod(self) -> Self {
        Self { mod_watch: ModWatch::new(self.stack.first_library().unwrap_or(&self.shared.library)), ..self }
    }

    pub(crate) fn library(&self) -> &Arc<Library> {
        &self.shared.library
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.shared.profile.settings
    }

    pub(crate) fn settings_mut(&mut self) -> &mut Settings {
        &mut self.shared.profile.settings
    }

    /// The layout for a window of this size. The editor has no compact one, and is scaled to fit.
    pub(crate) fn fit(&self, size: egui::Vec2, is_handheld: bool) -> WindowSize {
        match if is_handheld { WindowSize::tablet(size) } else { WindowSize::desk(size) } {
            editor if self.stack.takes_every_key() && editor.fits() => editor,
            _ if is_handheld => WindowSize::compact(size),
            _ => WindowSize::new(size),
        }
    }

    /// What the pictures must be made for.
    pub(crate) fn catalog(&self) -> &Arc<Catalog> {
        self.stack.catalog().unwrap_or(self.shared.library.shared_catalog())
    }

    pub(crate) fn scene(&self) -> Option<Scene<'_>> {
        Some(self.stack.scene()?.with(self.settings().show))
    }

    pub(crate) fn is_online(&self) -> bool {
        self.stack.is_online()
    }

    pub(crate) fn is_in_the_menus(&self) -> bool {
        self.stack.is_in_the_menus()
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        page::read(&mut self.stack, &mut self.shared);
        self.follow_mod(seconds);
        self.shared.profile.advance(seconds);
        self.notice.show_briefly(self.stack.take_refusal());
        self.notice.show(self.stack.take_complaint());
        self.notice.show(self.shared.profile.take_fault());
        self.notice.advance(seconds);
        self.stack.advance(seconds, &mut self.shared);
    }

    fn follow_mod(&mut self, seconds: f32) {
        // While another pack's content is in use, the change waits.
        let watch = self.mod_watch.as_mut().filter(|_| self.stack.first_library().is_none());
        let Some(library) = watch.and_then(|watch| watch.poll(seconds)) else { return };
        let earlier = std::mem::replace(&mut self.shared.library, Arc::new(library));
        self.stack.follow_library(&earlier, &self.shared);
    }

    pub(crate) fn ui(&mut self, ctx: &Context, sprites: &Sprites) {
        self.stack.ui(ctx, sprites, &mut self.shared);
        self.notice.ui(ctx);
        self.mod_watch.iter_mut().for_each(|watch| watch.ui(ctx));
        self.read_window_keys(ctx);
        ninefold_ui::report_text_field(ctx);
        page::answer(ctx, &self.stack);
        // A slider is written once it is let go.
        if !ctx.is_using_pointer() {
            self.shared.profile.settings.save();
        }
    }

    /// The keys that work on every screen.
    fn read_window_keys(&mut self, ctx: &Context) {
        let is_typing = ctx.output(|output| output.ime.is_some()) || self.stack.takes_every_key();
        let settings = self.settings_mut();
        for event in ctx.input(|input| input.events.clone()) {
            let Event::Key { key, pressed: true, repeat: false, modifiers, .. } = event else { continue };
            if key == Key::F11 {
                settings.full_screen ^= true;
            } else if settings.keys.action(key) == Some(Action::Mute) && modifiers.is_none() && !is_typing {
                settings.muted ^= true;
            }
        }
    }

    /// Call it once a frame.
    pub(crate) fn sound(&mut self, speaker: &mut Speaker, has_clicked: bool) {
        let mut volumes = self.settings().volumes();
        let (mut cues, mood) = match self.stack.take_audio() {
            Audio::Game { cues, mood } => (cues, mood),
            Audio::Menu => (Cues::default(), Mood::Title),
            Audio::Silence => {
                (volumes.music, volumes.effects) = (0.0, 0.0);
                (Cues::default(), Mood::Calm)
            }
        };
        if let Some(level) = self.stack.level() {
            speaker.set_theme(level.catalog().themes.name(level.map.theme));
        }
        if has_clicked {
            cues.add(Cue::Click);
        }
        speaker.set_volumes(volumes);
        speaker.set_mood(mood);
        speaker.play(cues, self.catalog());
    }

    /// Call it after the frame is drawn. Returns whether the program goes on.
    pub(crate) fn end_frame(&mut self) -> bool {
        let goes_on = self.stack.carry_out_request(&mut self.shared);
        if !goes_on {
            self.shared.profile.settings.save();
            self.shared.profile.advance(f32::INFINITY);
        }
        goes_on
    }

    /// Answers the window's close button.
    pub(crate) fn ask_to_quit(&mut self) {
        self.stack.ask_to_quit(&mut self.shared);
    }

    /// After a panic. Returns a line for each thing that was saved, with where.
    pub(crate) fn rescue(&mut self) -> Vec<String> {
        self.stack.rescue()
    }

    /// Moves a screenshot on, to the next frame of an animation.
    pub(crate) fn roll(&mut self, ticks: Ticks) {
        self.stack.roll(ticks);
    }
}
