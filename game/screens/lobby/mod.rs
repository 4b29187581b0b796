//! The screen before a shared game: first a form, and then the players as they gather.

mod form;

use std::net::SocketAddr;

use egui::{Align, Button, Context, Key, Label, Layout, Rect, RichText, SidePanel, TopBottomPanel, Ui, vec2};
use form::Form;
use ninefold_content::{Level, Variant};
use ninefold_net::{BadCode, Pace, Phase, Session};
use ninefold_platform::Home;
use ninefold_render::{Scene, paint_seat};
use ninefold_sim::{Seat, World};
use ninefold_ui::{Sprites, TARGET, describe, icon, sentence, theme};

use super::bar;
use super::request::{Destination, GameStart, Handover, Request};
use super::screen::{Backdrop, Role, Screen, Shared};
use super::watermark::paint_watermark;
use crate::profile::JsonFile;
use crate::{assets, coop};

const UNENCRYPTED: &str = "The connection is not encrypted. Beyond your own network, play through a VPN or a tunnel.";

pub(crate) struct Lobby {
    form: JsonFile<Form>,
    /// The game to host. A guest has none of their own.
    offered: Option<World>,
    session: Option<Session>,
    addresses: Vec<SocketAddr>,
    /// With so many players in, it starts by itself.
    awaited: Option<usize>,
    /// The latest that there is to say, and whether it is bad.
    news: Option<(String, bool)>,
    board: Rect,
}

impl Lobby {
    /// Nothing listens or connects until the form is sent.
    pub(super) fn new(offered: Option<World>, home: &Home) -> Self {
        let mut form = JsonFile::<Form>::read(home.coop());
        let news = form.take_fault().map(|fault| (fault, true));
        Self { form, offered, session: None, addresses: Vec::new(), awaited: None, news, board: Rect::ZERO }
    }

    /// With the form as the command line has filled it in.
    pub(crate) fn opened(session: Session, address: &str, name: &str, awaited: Option<usize>) -> Self {
        let mut lobby = Self::new(session.world().filter(|_| session.is_host()).cloned(), &assets::home());
        let form = &mut *lobby.form;
        *(if session.is_host() { &mut form.listen } else { &mut form.join }) = address.to_owned();
        (form.name, form.code) = (name.to_owned(), session.code().to_string());
        Self { addresses: coop::addresses(&session), session: Some(session), awaited, ..lobby }
    }

    fn world(&self) -> Option<&World> {
        self.session.as_ref().and_then(Session::world).or(self.offered.as_ref())
    }

    fn open(&mut self) {
        let Form { name, listen, join, code, .. } = &*self.form;
        let opened = match (&self.offered, code.parse().map_err(|bad: BadCode| bad.to_string())) {
            (Some(world), _) if code.trim().is_empty() => coop::host(world.clone(), listen, name, None, Pace::Clock),
            (Some(world), code) => {
                code.and_then(|code| coop::host(world.clone(), listen, name, Some(code), Pace::Clock))
            }
            (None, _) if join.trim().is_empty() || code.trim().is_empty() => {
                Err("ask the host for the address and the room code".into())
            }
            (None, code) => code.map(|code| coop::join(join, name, code)),
        };
        self.news = opened.as_ref().err().map(|fault| (sentence(fault) + ".", true));
        self.session = opened.ok();
        self.addresses = self.session.iter().flat_map(coop::addresses).collect();
        self.form.save();
    }

    fn title(&self) -> &'static str {
        if self.offered.is_some() { "Host a game" } else { "Join a game" }
    }

    /// The level, and then the form or the players. Returns whether the form was sent by its Enter.
    fn state_ui(&mut self, ui: &mut Ui) -> bool {
        let hosts = self.offered.is_some();
        if let Some(world) = self.world() {
            let from =
                if world.waves_started() > 0 { format!(", from wave {}", world.current_wave()) } else { String::new() };
            ui.add(Label::new(theme::bold(format!("{}{from}", world.level().name()), 17.0)).truncate());
            if let Some(words) = variant_words(world.level()) {
                ui.add(Label::new(theme::bold(words, 13.0).color(theme::ACCENT)).truncate());
            }
        }
        ui.label(theme::faint("Two to four players share the lives. Each has their own gold and towers."));
        ui.add_space(if bar::is_compact(ui.ctx()) { 0.0 } else { 14.0 });
        match &self.session {
            None => return self.form.ui(ui, hosts),
            Some(session) if session.phase() != Phase::Lobby => _ = ui.label("Connecting…"),
            Some(session) => {
                if hosts {
                    invitation_ui(ui, session, &self.addresses);
                }
                roster_ui(ui, session);
                if !hosts {
                    ui.label(theme::faint("The host starts the game."));
                }
            }
        }
        false
    }

    /// The button for the next step, if that is this player's to take. `is_entered` takes it too.
    fn lead_ui(&mut self, ui: &mut Ui, is_entered: bool) {
        let words = match (&self.session, self.offered.is_some()) {
            (None, true) => "Open the lobby".to_owned(),
            (None, false) => "Join".to_owned(),
            (Some(session), true) if session.phase() == Phase::Lobby => format!("{} Start", icon::PLAY),
            _ => return,
        };
        ui.add_space(if bar::is_compact(ui.ctx()) { 0.0 } else { 10.0 });
        if theme::buttons_ui(ui, 40.0, vec![((), theme::primary(words))]).is_some() || is_entered {
            match &mut self.session {
                Some(session) => session.start(),
                None => self.open(),
            }
        }
    }

    fn news_ui(&self, ui: &mut Ui) {
        if let Some((words, is_bad)) = &self.news {
            ui.add_space(4.0);
            ui.label(RichText::new(words).color(if *is_bad { theme::BAD } else { theme::GOOD }));
        }
    }

    /// Returns whether Back was tapped.
    fn compact_ui(&mut self, ctx: &Context) -> bool {
        let goes_back = bar::bar_ui(ctx, [self.title(), ""], |_| ());
        let width = if bar::is_upright(ctx) { ctx.screen_rect().width() } else { 440.0 };
        SidePanel::left("compact lobby").frame(theme::panel()).resizable(false).exact_width(width).show(ctx, |ui| {
            let entered = theme::is_entered(ui);
            let foot = TopBottomPanel::bottom("lead").frame(egui::Frame::NONE).show_separator_line(false);
            // What the form has come to stays in sight, with its button.
            foot.min_height(TARGET).show_inside(ui, |ui| {
                self.news_ui(ui);
                self.lead_ui(ui, entered);
            });
            let is_sent =
                theme::list_ui(ui, "lobby", 6.0, |ui| (self.state_ui(ui), ui.label(theme::faint(UNENCRYPTED))).0);
            if is_sent {
                self.open();
            }
        });
        goes_back
    }

    /// Returns whether Back was clicked.
    fn panel_ui(&mut self, ui: &mut Ui) -> bool {
        ui.label(theme::bold(self.title(), 28.0).color(theme::ACCENT));
        let is_entered = theme::is_entered(ui) | self.state_ui(ui);
        self.lead_ui(ui, is_entered);
        self.news_ui(ui);
        let bottom = ui.with_layout(Layout::bottom_up(Align::LEFT), |ui| {
            let back =
                ui.add_sized(vec2(ui.available_width(), 32.0), Button::new(format!("{} Back", icon::ARROW_LEFT)));
            ui.label(theme::faint(UNENCRYPTED));
            paint_watermark(ui.painter(), ui.available_rect_before_wrap());
            back.clicked()
        });
        bottom.inner
    }
}

impl Screen for Lobby {
    fn ui(&mut self, ctx: &Context, _: &Sprites, _: &mut Shared) -> Option<Request> {
        let panel = SidePanel::left("lobby").frame(theme::panel().inner_margin(20)).resizable(false).exact_width(400.0);
        let goes_back =
            if bar::is_compact(ctx) { self.compact_ui(ctx) } else { panel.show(ctx, |ui| self.panel_ui(ui)).inner };
        let leaves = goes_back || ctx.input(|input| input.key_pressed(Key::Escape));
        self.board = ctx.available_rect();
        let is_under_way = |session: &mut Session| session.phase() == Phase::Playing && session.world().is_some();
        let game = self.session.take_if(is_under_way).map(|session| GameStart::Shared(Box::new(session)));
        game.map(|game| Request::Replace(Destination::Game(game)))
            .or(leaves.then_some(Request::Close(Handover::Nothing)))
    }

    fn is_online(&self) -> bool {
        self.session.is_some()
    }

    fn scene(&self) -> Option<Scene<'_>> {
        Some(Scene::plain(self.world()?, self.board))
    }

    fn advance(&mut self, _: f32, _: bool, _: &mut Shared) {
        let Some(session) = &mut self.session else { return };
        session.update(&mut ());
        self.news =
            session.take_notices().iter().rev().find_map(|notice| coop::news(session, notice)).or(self.news.take());
        if self.awaited.is_some_and(|players| session.members().len() >= players) {
            session.start();
        }
        if let Phase::Closed(farewell) = session.phase() {
            (self.session, self.news) = (None, Some((farewell.to_string(), true)));
        }
    }

    fn role(&self) -> Role {
        Role::Game
    }

    /// Until the host has sent a level, the menu's board goes on beside the form.
    fn backdrop(&self) -> Backdrop {
        if self.world().is_some() { Backdrop::Own } else { Backdrop::BoardBeneath }
    }
}

/// The difficulty or the challenge with what it changes, unless that is normal.
fn variant_words(level: &Level) -> Option<String> {
    let variant = Some(level.variant()).filter(|it| it.variant != Variant::default())?;
    let name = level.challenge().map_or(variant.name.clone(), describe::challenge_title);
    Some([name].into_iter().chain(describe::variant_changes(variant, level)).collect::<Vec<_>>().join(" · "))
}

fn invitation_ui(ui: &mut Ui, session: &Session, addresses: &[SocketAddr]) {
    let copy_ui = |ui: &mut Ui, text: String, size| {
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui.button(format!("{} Copy", icon::COPY)).clicked() {
                    ui.ctx().copy_text(text.clone());
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(theme::bold(text, size)).truncate())
                });
            });
        });
    };
    ui.label(theme::caption("Room code"));
    copy_ui(ui, session.code().to_string(), 24.0);
    ui.label(theme::caption("Address"));
    addresses.iter().take(2).for_each(|address| copy_ui(ui, address.to_string(), 16.0));
    ui.add_space(8.0);
}

fn roster_ui(ui: &mut Ui, session: &Session) {
    ui.label(theme::caption("Players"));
    let row = |ui: &mut Ui, contents: &dyn Fn(&mut Ui)| {
        theme::card().inner_margin(5).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal(contents);
        });
    };
    for member in session.members() {
        let notes = [(member.seat == Seat::HOST, "host"), (session.seat() == Some(member.seat), "you")];
        let notes: Vec<_> = notes.into_iter().filter_map(|(holds, note)| holds.then_some(note)).collect();
        row(ui, &|ui| {
            let (_, rect) = ui.allocate_space(vec2(24.0, 24.0));
            paint_seat(ui.painter(), rect.center(), member.seat, true);
            ui.label(theme::bold(member.name.as_str(), 15.0));
            ui.label(theme::faint(notes.join(", ")));
        });
    }
    for _ in session.members().len()..Seat::MOST {
        row(ui, &|ui| _ = ui.label(theme::faint("A free seat. It can also be taken later.")));
    }
}
