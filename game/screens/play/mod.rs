//! The screen of a game. It gathers intents from the keys, the HUD and the pointer, and hands each to whoever it is for.

mod coaching;
mod contest;
mod departure;
mod drawer;
mod hud;
mod keys;
mod level_source;
mod offers;
mod open_game;
mod overlay;
mod ring;
mod scoring;
mod standing;
mod topic;

use std::sync::Arc;

use departure::{Departure, Next};
use drawer::Drawer;
use egui::Context;
use hud::{HudView, Modal, Shown};
use ninefold_balance::Player;
use ninefold_content::{Catalog, Level, Library, Ticks};
use ninefold_platform::Home;
use ninefold_render::Scene;
use ninefold_sim::Outcome;
use ninefold_storage::LevelFile;
use ninefold_ui::input::{Controls, Dialog, Hand, Intent, MatchIntent, ScreenIntent};
use ninefold_ui::{Layout, Pointer, Skin, Sprites};
use offers::Offers;
use open_game::OpenGame;
use ring::Ring;
use standing::Standing;

use super::request::{Destination, EditorStart, GameStart, Handover, PausedGame, Request};
use super::screen::{Audio, Role, Screen, Shared};
use crate::gameplay::hero;
use crate::gameplay::outlook::Outlook;
use crate::sharing::Form;

pub(crate) struct Play {
    game: OpenGame,
    controls: Controls,
    ring: Ring,
    drawer: Drawer,
    dialog: Option<Dialog>,
    /// For the dialogs that show it. A long level takes too long to sum up in every frame.
    outlook: Option<Outlook>,
    offers: Offers,
    standing: Standing,
    /// What the player has asked for, which waits until the game is saved.
    departure: Option<Departure>,
    /// How the player has asked, in this frame, for the result to be copied.
    to_copy: Option<Form>,
    /// The settings or the guide are open over it.
    is_covered: bool,
    shows_timings: bool,
    /// The editor that was opened from this game waits beneath it.
    has_editor: bool,
}

impl Play {
    /// Nothing, for a shared game whose session has no world.
    pub(crate) fn new(start: GameStart, home: &Home) -> Option<Self> {
        OpenGame::new(start, home).map(Self::of)
    }

    /// A game stopped at one tick, for a screenshot.
    pub(crate) fn picture(player: Player, tick: Ticks, file: LevelFile) -> Self {
        Self::of(OpenGame::picture(player, tick, file))
    }

    fn of(game: OpenGame) -> Self {
        let controls = Controls::default();
        Self {
            game,
            controls,
            ring: Ring::default(),
            drawer: Drawer::default(),
            dialog: None,
            outlook: None,
            offers: Offers::default(),
            standing: Standing::default(),
            departure: None,
            to_copy: None,
            is_covered: false,
            shows_timings: false,
            has_editor: false,
        }
    }

    /// What lies over the board, of this screen's own.
    fn modal(&self) -> Option<Modal<'_>> {
        let game = &self.game.current;
        // A replay can be wound back from its end, so nothing covers it there.
        let outcome = game.world().outcome().filter(|_| !game.is_replay() && !game.is_boss_falling());
        match (self.dialog, outcome, game.team().and_then(|team| team.why_closed())) {
            (Some(Dialog::Rewind), ..) => Some(Modal::Rewind),
            (_, Some(outcome), _) => Some(Modal::Result(outcome)),
            (_, _, Some(reason)) => Some(Modal::Disconnected(reason)),
            (Some(Dialog::Menu), ..) => Some(Modal::Menu),
            (Some(Dialog::Waves), ..) => self.outlook.as_ref().map(Modal::Waves),
            (Some(Dialog::Heroes), ..) => self.outlook.as_ref().map(Modal::Heroes),
            (Some(Dialog::Boons), ..) => Some(Modal::Boons),
            (None, ..) => None,
        }
    }

    fn is_board_free(&self) -> bool {
        !self.is_covered && self.departure.is_none() && self.modal().is_none()
    }

    fn apply(&mut self, intent: Intent) -> Option<Request> {
        match intent {
            _ if self.departure.is_some() => None,
            Intent::Match(intent) => {
                if self.drawer.takes(&intent, &self.game.current) {
                    return None;
                }
                let before = self.game.current.hand();
                self.game.current.apply(intent);
                self.drawer.follow(before, &self.game.current);
                self.ring.follow(&self.game.current);
                None
            }
            Intent::Screen(intent) => self.act(intent),
        }
    }

    fn act(&mut self, intent: ScreenIntent) -> Option<Request> {
        let game = &mut self.game;
        match intent {
            ScreenIntent::Cancel => self.cancel(),
            ScreenIntent::Show(Dialog::Rewind) if !game.current.can_rewind() => {}
            ScreenIntent::Show(Dialog::Heroes) if !hero::is_free_choice(game.current.world()) => {}
            ScreenIntent::Show(Dialog::Boons) if game.current.world().level().offering().is_none() => {}
            ScreenIntent::Show(dialog @ (Dialog::Waves | Dialog::Heroes | Dialog::Boons)) => {
                self.offers.note_turn(self.dialog, dialog);
                self.dialog = (self.dialog != Some(dialog)).then_some(dialog);
                self.update_outlook();
            }
            ScreenIntent::Show(dialog) => self.dialog = Some(dialog),
            ScreenIntent::CloseDialog => self.dialog = None,
            ScreenIntent::ToggleTimings => self.shows_timings ^= true,
            ScreenIntent::Save if !game.can_save() => {}
            ScreenIntent::Save => self.choose(OpenGame::save),
            ScreenIntent::Rewind(wave) if game.current.world().outcome().is_some() => self.depart(Next::Rewind(wave)),
            ScreenIntent::Rewind(wave) => self.choose(|game| game.rewind(wave)),
            ScreenIntent::Restart => self.depart(Next::Restart),
            ScreenIntent::WatchReplay => self.depart(Next::WatchReplay),
            ScreenIntent::WatchAdvice => self.depart(Next::WatchAdvice),
            ScreenIntent::ToggleCoach => game.toggle_coach(),
            ScreenIntent::CopyResult => self.to_copy = Some(Form::Text),
            ScreenIntent::CopyResultLink => self.to_copy = Some(Form::Link),
            ScreenIntent::TakeOver => self.choose(OpenGame::take_over),
            ScreenIntent::PlayAlone => self.depart(Next::PlayAlone),
            ScreenIntent::OpenGuide => return Some(Destination::Guide(topic::of(&game.current)).into()),
            ScreenIntent::OpenSettings => return Some(Destination::Settings.into()),
            ScreenIntent::Edit => return game.can_edit().then(|| self.edit()),
            ScreenIntent::EndPlaytest if !game.is_playtest() => {}
            ScreenIntent::EndPlaytest | ScreenIntent::Leave => self.depart(Next::Leave),
        }
        None
    }

    fn update_outlook(&mut self) {
        let (world, is_shown) =
            (self.game.current.world(), matches!(self.dialog, Some(Dialog::Waves | Dialog::Heroes)));
        if is_shown && self.outlook.as_ref().is_none_or(|outlook| !outlook.is_of(world)) {
            self.outlook = Some(Outlook::of(world));
        }
    }

    /// Does something that a dialog offers, which closes the dialog.
    fn choose(&mut self, choice: impl FnOnce(&mut OpenGame)) {
        choice(&mut self.game);
        self.dialog = None;
    }

    fn depart(&mut self, next: Next) {
        self.departure = Some(Departure::begin(next, &mut self.game));
    }

    /// Carries a departure out, once the game is saved or the player does not mind.
    fn follow_departure(&mut self, ctx: &Context, library: &Library) -> Option<Request> {
        let next = departure::follow(&mut self.departure, ctx, &mut self.game)?;
        match next {
            Next::Leave | Next::Quit => {
                self.game.stop_saving();
                return Some(if next == Next::Quit { Request::Quit } else { self.leave() });
            }
            Next::Restart => self.choose(|game| game.restart(library)),
            Next::Rewind(wave) => self.choose(|game| game.rewind(wave)),
            Next::WatchReplay => self.choose(OpenGame::watch_replay),
            Next::WatchAdvice => self.choose(OpenGame::watch_advice),
            Next::PlayAlone => self.choose(OpenGame::play_alone),
        }
        None
    }

    fn cancel(&mut self) {
        match self.modal() {
            _ if self.dialog.is_some() => self.dialog = None,
            Some(Modal::Result(_)) => self.depart(Next::Leave),
            Some(_) => {}
            None if self.game.current.hand() == Hand::Empty => self.dialog = Some(Dialog::Menu),
            None => self.game.current.apply(MatchIntent::PutDown),
        }
    }

    /// Goes to the editor while the game waits, paused. A playtest ends, since its editor is just beneath.
    fn edit(&mut self) -> Request {
        let Some(file) = self.game.level_file() else { return self.leave() };
        self.game.current.pause();
        self.dialog = None;
        let world = self.game.current.world();
        let (variant, waves_started) = (world.level().variant().variant.clone(), world.waves_started());
        let game = PausedGame { variant, waves_started, towers: self.game.towers() };
        if std::mem::take(&mut self.has_editor) {
            Request::Swap(Handover::GamePaused(game))
        } else {
            Destination::Editor(EditorStart::Game(file, game)).into()
        }
    }

    fn leave(&self) -> Request {
        Request::Close(if self.game.is_playtest() {
            let won = Some(self.game.current.world()).filter(|world| world.outcome() == Some(Outcome::Won));
            Handover::PlaytestEnded(self.game.towers(), won.cloned().map(Box::new))
        } else {
            Handover::GameLeft { won: self.game.scoring().won_level().map(str::to_owned) }
        })
    }
}

impl Screen for Play {
    fn ui(&mut self, ctx: &Context, sprites: &Sprites, shared: &mut Shared) -> Option<Request> {
        let (settings, mut request) = (&shared.profile.settings, None);
        let (window, now) = (ctx.screen_rect(), ctx.input(|input| input.time));
        let (layout, pointer) = (Layout::of(ctx), Pointer::of(ctx));
        self.ring.fit(layout);

        let motion = self.controls.read_motion(ctx, window).filter(|_| self.is_board_free());
        motion.into_iter().for_each(|intent| self.game.current.apply(intent));
        self.ring.follow(&self.game.current);
        for intent in self.controls.read_keys(ctx, &settings.keys) {
            request = self.apply_key(intent, now).or(request);
        }

        self.ring.follow(&self.game.current);
        self.update_outlook();
        self.game.current.weigh();
        let world = self.game.current.world();
        let foes = world.foes();
        let view = HudView {
            game: &self.game.current,
            world,
            foes: &foes,
            skin: Skin { sprites, catalog: world.level().catalog() },
            settings,
            controls: &self.controls,
            ring: &self.ring,
            drawer: self.drawer,
            layout,
            pointer,
            scoring: self.game.scoring(),
            standing: &self.standing,
            coaching: self.game.coaching(),
            is_playtest: self.game.is_playtest(),
            can_edit: self.game.can_edit(),
            shows_timings: self.shows_timings,
        };
        let is_hidden = self.is_covered || self.departure.as_ref().is_some_and(Departure::has_dialog);
        let Shown { room, covered, mut intents, chosen, drawer } =
            hud::ui(ctx, view, self.modal().filter(|_| !is_hidden));
        drop(foes);
        self.drawer = drawer;
        self.game.current.lay_out(room, layout);
        self.controls.cover(covered);
        intents.extend(chosen.into_iter().flat_map(|offer| match pointer {
            Pointer::Mouse => self.ring.choose(offer, &self.game.current, now),
            Pointer::Finger => self.ring.tap(offer, &self.game.current, now),
        }));
        for intent in intents {
            request = self.apply(intent).or(request);
        }

        let free_board = self.is_board_free().then_some(window);
        for intent in self.controls.read_pointer(ctx, free_board, self.game.current.draws_lines()) {
            self.apply(intent.into());
        }
        self.game.current.weigh();
        self.offers.follow(&mut self.game.current, &mut self.dialog);
        self.game.end_frame();
        self.to_copy.take().into_iter().for_each(|form| self.game.copy_result(ctx, &shared.library, form));
        self.follow_departure(ctx, &shared.library).or(request)
    }

    fn advance(&mut self, seconds: f32, is_covered: bool, shared: &mut Shared) {
        let had_ended = self.game.current.world().outcome().is_some();
        self.is_covered = is_covered;
        self.game.advance(seconds, is_covered || self.dialog.is_some() || self.departure.is_some(), shared);
        self.standing.follow(&self.game.current, self.game.scoring().won_level(), shared);
        if !had_ended && matches!(self.modal(), Some(Modal::Result(_))) {
            self.dialog = None;
        }
    }

    fn role(&self) -> Role {
        Role::Game
    }

    fn is_online(&self) -> bool {
        self.game.current.team().is_some()
    }

    fn scene(&self) -> Option<Scene<'_>> {
        Some(Scene { overlay: overlay::of(&self.game.current), ..self.game.current.scene() })
    }

    fn catalog(&self) -> Option<&Arc<Catalog>> {
        self.level().map(|level| level.shared_catalog())
    }

    fn level(&self) -> Option<&Arc<Level>> {
        Some(self.game.current.world().level())
    }

    fn take_audio(&mut self) -> Audio {
        Audio::Game { cues: self.game.current.take_cues(), mood: self.game.current.mood() }
    }

    fn resume(&mut self, handover: Handover, shared: &Shared) -> Option<Request> {
        if let Handover::Edited(file) = handover {
            self.has_editor = true;
            file.into_iter().for_each(|file| self.game.revise(file, &shared.library));
        }
        None
    }

    fn follow_library(&mut self, earlier: &Library, shared: &Shared) {
        self.game.follow_library(&shared.library, earlier);
    }

    /// The game stays beneath its editor, in case the player does not quit after all.
    fn step_aside(&mut self) -> Request {
        if self.has_editor { self.edit() } else { self.leave() }
    }

    fn has_unsaved_work(&self) -> bool {
        self.game.has_failed_to_save()
    }

    fn ask_to_quit(&mut self) {
        self.depart(Next::Quit);
    }

    fn save_now(&mut self) {
        // The player may come back at any moment, or never.
        self.game.current.pause();
        self.game.save_and_wait();
    }

    fn rescue(&mut self) -> Option<String> {
        self.game.rescue().map(|path| format!("Your game is under Saved games, as {}", path.display()))
    }

    fn close(&mut self) -> Option<String> {
        self.game.close()
    }

    fn roll(&mut self, ticks: Ticks) {
        self.game.current.roll(ticks);
    }
}
