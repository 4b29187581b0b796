//! The stack of screens, with the title at the bottom. It alone knows every screen.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use egui::Context;
use ninefold_content::{Catalog, Level, Library, Origin, Report, Ticks};
use ninefold_render::Scene;
use ninefold_ui::Sprites;

use super::bar;
use super::campaign::Campaign;
use super::challenges::Challenges;
use super::daily::DailyLevels;
use super::editor::EditorScreen;
use super::guide::GuideScreen;
use super::levels::Levels;
use super::lobby::Lobby;
use super::packs::Packs;
use super::play::Play;
use super::received::Received;
use super::request::{Destination, Request};
use super::saved_games::SavedGames;
use super::screen::{Audio, Backdrop, Role, Screen, Shared};
use super::settings::SettingsDialog;
use super::title::Title;
use crate::assets;

pub(crate) struct Stack {
    /// The last is at the front.
    screens: Vec<Box<dyn Screen>>,
    request: Option<Request>,
    /// What could not be done, until that is taken to be shown.
    complaint: Option<String>,
    /// Why a button has done nothing, likewise.
    refusal: Option<String>,
    /// A link with a result, until the player is in the menus.
    result: Option<String>,
    /// Each screen that has brought another pack's content, by its place, with the content that comes back after it.
    scopes: Vec<(usize, Arc<Library>)>,
}

impl Stack {
    /// `first` opens over the title.
    pub(crate) fn new(first: Option<Box<dyn Screen>>, shared: &mut Shared) -> Self {
        let screens: Vec<Box<dyn Screen>> = vec![Box::<Title>::default()];
        let mut stack =
            Self { screens, request: None, complaint: None, refusal: None, result: None, scopes: Vec::new() };
        first.into_iter().for_each(|screen| stack.push(screen, shared));
        stack
    }

    /// The content that the program was started with, while other content is in use.
    pub(crate) fn first_library(&self) -> Option<&Arc<Library>> {
        self.scopes.first().map(|(_, library)| library)
    }

    /// Gives the next screen, and all over it, the content of a pack or of none. Nothing, if the pack is not installed.
    fn enter(&mut self, pack: Option<&str>, shared: &mut Shared) -> Option<Result<(), Report>> {
        let library = assets::library_of(pack, &shared.library, &shared.home)?;
        Some(library.map(|library| {
            if !Arc::ptr_eq(&library, &shared.library) {
                self.scopes.push((self.screens.len(), std::mem::replace(&mut shared.library, library)));
            }
        }))
    }

    /// A game of a campaign's level is played among that campaign's content, wherever it is opened from.
    fn push(&mut self, screen: Box<dyn Screen>, shared: &mut Shared) {
        let key = screen.level().and_then(|level| level.origin()?.record_key());
        if let Some(key) = key.filter(|key| shared.library.campaign_place(key).is_none()) {
            // It holds its own content, so it can do without.
            let _ = self.enter(Origin::parts(&key).0, shared);
        }
        self.screens.push(screen);
    }

    fn open(&mut self, destination: Destination, shared: &mut Shared) {
        if let Destination::Campaign { pack, .. } = &destination {
            match self.enter(pack.as_deref(), shared) {
                Some(Ok(())) => {}
                Some(Err(report)) => return self.complaint = Some(report.for_window().to_string()),
                None => return,
            }
        }
        self.build(destination, shared).into_iter().for_each(|screen| self.push(screen, shared));
    }

    fn build(&self, destination: Destination, shared: &Shared) -> Option<Box<dyn Screen>> {
        Some(match destination {
            Destination::Campaign { won, .. } => Box::new(Campaign::new(won.as_deref(), shared)),
            Destination::Levels { link } => Box::new(Levels::new(link.as_deref(), shared)),
            Destination::Challenges { level, file, id } => {
                Box::new(Challenges::new(level, file, id, &shared.profile.progress))
            }
            Destination::Daily(day) => Box::new(DailyLevels::new(day, &shared.library)),
            Destination::Result(text) => Box::new(Received::new(&text, shared)),
            Destination::Packs => Box::new(Packs::new(&shared.home)),
            Destination::SavedGames => Box::new(SavedGames::new(&shared.home)),
            Destination::Lobby { offered } => Box::new(Lobby::new(offered.map(|world| *world), &shared.home)),
            Destination::Game(start) => Box::new(Play::new(start, &shared.home)?),
            Destination::Editor(start) => Box::new(EditorScreen::open(start, shared)),
            Destination::Guide(topic) => Box::new(GuideScreen::new(topic, self.level(), &shared.library)?),
            Destination::Settings => Box::<SettingsDialog>::default(),
        })
    }

    /// Carries out what this frame asked for, and what follows from it. Returns whether the program goes on.
    pub(crate) fn carry_out_request(&mut self, shared: &mut Shared) -> bool {
        let mut request = self.request.take();
        while let Some(next) = request {
            if !matches!(next, Request::Quit) {
                request = self.carry_out(next, shared);
            } else if self.screens.iter().rev().skip(1).any(|screen| screen.has_unsaved_work()) {
                // Only the front screen has had its answer.
                self.close_down_to(self.screens.len() - 1, shared);
                self.ask_to_quit(shared);
                request = self.request.take();
            } else {
                self.close_down_to(0, shared);
                return false;
            }
        }
        true
    }

    /// Returns the answer of the screen that has come to the front.
    fn carry_out(&mut self, request: Request, shared: &mut Shared) -> Option<Request> {
        // The title is never closed or moved.
        let beneath = self.screens.len().saturating_sub(1).max(1);
        match request {
            Request::Open(destination) => self.open(destination, shared),
            Request::Replace(destination) => {
                self.close_down_to(beneath, shared);
                return Some(Request::Open(destination));
            }
            Request::Close(handover) => {
                self.close_down_to(beneath, shared);
                return self.screens.last_mut()?.resume(handover, shared);
            }
            Request::Swap(handover) => {
                let [_, .., lower, upper] = &mut self.screens[..] else { return None };
                std::mem::swap(lower, upper);
                return upper.resume(handover, shared);
            }
            Request::Complain(words) => self.complaint = Some(words),
            Request::Refuse(words) => self.refusal = Some(words),
            Request::Quit => return Some(Request::Quit),
        }
        None
    }

    fn close_down_to(&mut self, count: usize, shared: &mut Shared) {
        for mut screen in self.screens.drain(count..).rev() {
            self.complaint = screen.close().or(self.complaint.take());
        }
        while let Some((_, library)) = self.scopes.pop_if(|(place, _)| *place >= count) {
            shared.library = library;
        }
    }

    /// Quits, unless a screen holds unsaved work: then that comes to the front and asks.
    pub(crate) fn ask_to_quit(&mut self, shared: &mut Shared) {
        self.save_now();
        while self.screens.iter().any(|screen| screen.has_unsaved_work()) {
            let Some(front) = self.screens.last_mut() else { break };
            if front.has_unsaved_work() {
                return front.ask_to_quit();
            }
            self.request = Some(front.step_aside());
            self.carry_out_request(shared);
        }
        self.request = Some(Request::Quit);
    }

    /// Whether a link may take the player elsewhere.
    pub(crate) fn is_in_the_menus(&self) -> bool {
        self.screens.iter().all(|screen| screen.role() == Role::Menu)
    }

    /// Shows the level that a link carries.
    pub(crate) fn follow_link(&mut self, link: String, shared: &mut Shared) {
        self.close_down_to(1, shared);
        self.carry_out(Destination::Levels { link: Some(link) }.into(), shared);
    }

    /// Shows the result that a link carries, once no game and no editor is open.
    pub(crate) fn follow_result(&mut self, link: String) {
        self.result = Some(link);
    }

    pub(crate) fn take_complaint(&mut self) -> Option<String> {
        self.complaint.take()
    }

    pub(crate) fn take_refusal(&mut self) -> Option<String> {
        self.refusal.take()
    }

    /// The place of the lowest screen of which anything shows.
    fn lowest_shown(&self) -> usize {
        self.screens.iter().rposition(|screen| screen.backdrop() == Backdrop::Own).unwrap_or(0)
    }

    /// The place of the screen that the player is on, under any dialogs.
    fn current(&self) -> usize {
        self.screens.iter().rposition(|screen| screen.backdrop() != Backdrop::ScreenBeneath).unwrap_or(0)
    }

    pub(crate) fn advance(&mut self, seconds: f32, shared: &mut Shared) {
        let is_free = self.is_in_the_menus();
        if let Some(link) = self.result.take_if(|_| is_free) {
            self.close_down_to(1, shared);
            self.carry_out(Destination::Result(link).into(), shared);
        }
        let (lowest, count) = (self.lowest_shown(), self.screens.len());
        for (place, screen) in self.screens.iter_mut().enumerate().skip(lowest) {
            screen.advance(seconds, place + 1 < count, shared);
        }
    }

    /// Only the front screen gets the keys, and only its request counts.
    pub(crate) fn ui(&mut self, ctx: &Context, sprites: &Sprites, shared: &mut Shared) {
        let current = self.current();
        let [covered @ .., front] = &mut self.screens[current..] else { return };
        if front.role() == Role::Editor && bar::is_compact(ctx) {
            let leaves = bar::no_room_ui(ctx, !front.has_unsaved_work());
            return self.request = leaves.then(|| front.step_aside()).or(self.request.take());
        }
        let events = ctx.input_mut(|input| std::mem::take(&mut input.events));
        covered.iter_mut().for_each(|screen| drop(screen.ui(ctx, sprites, shared)));
        ctx.input_mut(|input| input.events = events);
        let request = front.ui(ctx, sprites, shared).map(|request| match request {
            Request::Open(Destination::Editor(_)) => Request::refusing_the_editor(ctx).unwrap_or(request),
            request => request,
        });
        self.request = request.or(self.request.take());
    }

    pub(crate) fn scene(&self) -> Option<Scene<'_>> {
        self.screens[self.lowest_shown()..].iter().rev().find_map(|screen| screen.scene())
    }

    pub(crate) fn catalog(&self) -> Option<&Arc<Catalog>> {
        self.screens[self.lowest_shown()..].iter().rev().find_map(|screen| screen.catalog())
    }

    /// The level that is being played.
    pub(crate) fn level(&self) -> Option<&Arc<Level>> {
        self.screens.get(self.current())?.level()
    }

    pub(crate) fn is_online(&self) -> bool {
        self.screens.iter().any(|screen| screen.is_online())
    }

    pub(crate) fn takes_every_key(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.role() == Role::Editor)
    }

    pub(crate) fn take_audio(&mut self) -> Audio {
        let current = self.current();
        self.screens.get_mut(current).map_or(Audio::Silence, |screen| screen.take_audio())
    }

    pub(crate) fn follow_library(&mut self, earlier: &Library, shared: &Shared) {
        self.screens.iter_mut().for_each(|screen| screen.follow_library(earlier, shared));
    }

    pub(crate) fn save_now(&mut self) {
        self.screens.iter_mut().for_each(|screen| screen.save_now());
    }

    /// After a panic. Returns a line for each thing that was saved, with where.
    pub(crate) fn rescue(&mut self) -> Vec<String> {
        // What has panicked once may do so again, and must not cost the others their turn.
        self.screens.iter_mut().filter_map(|screen| catch_unwind(AssertUnwindSafe(|| screen.rescue())).ok()?).collect()
    }

    pub(crate) fn roll(&mut self, ticks: Ticks) {
        self.screens.iter_mut().for_each(|screen| screen.roll(ticks));
    }
}
