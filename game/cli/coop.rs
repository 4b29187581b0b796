//! `ninefold host` and `ninefold join`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use ninefold_balance::TeamBot;
use ninefold_content::{Library, Ticks, printable};
use ninefold_net::{CloseReason, Dismissal, Notice, Pace, Phase, RoomCode, Session};
use ninefold_sim::{Command, Save, World};

use super::bots::EffortArg;
use super::game_report::GameReport;
use super::output::Output;
use super::sim::{Stop, load, new_world, refuse_at_a_limit};
use super::target::Target;
use super::windowed;
use crate::failure::Failure;
use crate::saves::SaveFolder;
use crate::screens::Lobby;
use crate::{assets, coop};

/// A headless host leaves the others this long to build before it calls the first wave.
const GRACE: Ticks = Ticks::SECOND.times(10);
/// How long a headless guest stays once the game has ended, for a last check to reach it.
const LAST_WORDS: Duration = Duration::from_secs(2);
/// How long a headless guest tries again, since a script may have started it before its host.
const HOST_STARTS_WITHIN: Duration = Duration::from_secs(3);
const NAP: Duration = Duration::from_millis(20);

#[derive(clap::Args)]
#[command(mut_group("Stop", |group| group.requires("headless")))]
pub(super) struct HostArgs {
    #[arg(required_unless_present = "load")]
    level: Option<PathBuf>,
    /// Go on from a saved game
    #[arg(long, value_name = "F", conflicts_with_all = ["level", "seed", "difficulty", "challenge"])]
    load: Option<PathBuf>,
    /// Where to listen; port 0 takes any that is free
    #[arg(long, value_name = "ADDR", default_value_t = coop::usual_address())]
    listen: String,
    /// The room code; by default a random one
    #[arg(long, value_name = "C")]
    code: Option<RoomCode>,
    /// Start when so many are in, the host included; without a window, by default 2
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=4))]
    players: Option<u8>,
    #[command(flatten)]
    variant: super::VariantArg,
    /// Play with this seed instead of the level's
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    #[command(flatten)]
    player: Player,
    #[command(flatten)]
    stop: Stop,
}

#[derive(clap::Args)]
pub(super) struct JoinArgs {
    /// HOST, HOST:PORT or ws://HOST/PATH
    #[arg(value_name = "ADDR")]
    address: String,
    /// The host's room code
    #[arg(long, value_name = "C")]
    code: RoomCode,
    #[command(flatten)]
    player: Player,
}

#[derive(clap::Args)]
struct Player {
    /// The name that the others see
    #[arg(long, value_name = "NAME", default_value = "Player")]
    name: String,
    /// Play without a window, as fast as the others can follow
    #[arg(long)]
    headless: bool,
    /// A bot to play this seat: mixed, naive, none, only:TOWER or recipe:BRANCH,…
    #[arg(long, value_name = "B", requires = "headless")]
    bot: Option<String>,
    /// Write the game's replay
    #[arg(long, value_name = "F", requires = "headless")]
    record: Option<PathBuf>,
}

fn say(words: &str) {
    // With no standard error there is nowhere left to say so.
    let _ = writeln!(std::io::stderr(), "{}", printable(words));
}

pub(super) fn host(library: Library, args: &HostArgs, out: Output) -> Result<(), Failure> {
    let (player, players) = (&args.player, args.players.map(usize::from));
    let world = match (&args.load, &args.level) {
        (Some(file), _) => load(file)?.world,
        (None, level) => new_world(args.variant.load(&library, level.as_deref().unwrap_or(Path::new("")))?, args.seed),
    };
    if let Some(file) = args.load.as_ref().filter(|_| world.outcome().is_some()) {
        return Err(Failure::at(file.display(), "this game has ended"));
    }
    let record = player.record.as_deref().map(Target::for_game).transpose()?;
    player.team_bot(&world)?;
    let ((last_tick, last_wave), first_call) = (args.stop.limits(world.level()), world.now() + GRACE);
    let listen = |pace| {
        coop::host(world, &args.listen, &player.name, args.code.clone(), pace)
            .map_err(|why| Failure::at(&args.listen, why))
    };
    if !player.headless {
        return windowed::lobby(library, || {
            Ok(Lobby::opened(listen(Pace::Clock)?, &args.listen, &player.name, players))
        });
    }

    let mut session = listen(Pace::Flat)?;
    session.stop_at(last_tick, last_wave);
    let address = session.address().map(|address| address.to_string()).unwrap_or_default();
    say(&format!("hosting at {address} with the code {}", session.code()));
    player.play(&mut session, |session| {
        if session.members().len() >= players.unwrap_or(2) {
            session.start();
        }
        if session.world().is_some_and(|world| world.is_waiting() && world.now() >= first_call) {
            session.command(Command::CallWave);
        }
        if let Some(now) = session.world().filter(|world| !world.goes_on_until(last_tick.raw())).map(World::now) {
            session.stop_at(now.min(last_tick), last_wave);
        }
        let is_over = |world: &World| {
            world.outcome().is_some()
                || !world.goes_on_until(last_tick.raw())
                || world.stats().waves_cleared >= last_wave
        };
        session.phase() == Phase::Playing && session.world().is_some_and(is_over) && session.is_settled()
    })?;
    report(&session, record, out)?;
    session.world().map_or(Ok(()), |world| refuse_at_a_limit(world, last_tick, &address))
}

pub(super) fn join(
    library: impl FnOnce() -> Result<Library, Failure>,
    args: &JoinArgs,
    out: Output,
) -> Result<(), Failure> {
    let (player, started) = (&args.player, Instant::now());
    let connect = || coop::join(&args.address, &player.name, args.code.clone());
    if !player.headless {
        return windowed::lobby(library()?, || Ok(Lobby::opened(connect(), &args.address, &player.name, None)));
    }
    let record = player.record.as_deref().map(Target::for_game).transpose()?;
    let (session, reason) = loop {
        let (mut session, mut ended) = (connect(), None);
        let reason = player.play(&mut session, |session| {
            let has_ended = session.world().is_some_and(|world| world.outcome().is_some());
            has_ended && ended.get_or_insert_with(Instant::now).elapsed() > LAST_WORDS
        })?;
        if !matches!(reason, CloseReason::CannotConnect(_)) || started.elapsed() > HOST_STARTS_WITHIN {
            break (session, reason);
        }
        std::thread::sleep(NAP * 10);
    };
    let Some(world) = session.world() else { return Err(Failure::at(&args.address, reason.to_string())) };
    if world.outcome().is_none() {
        let home = assets::home();
        let file = SaveFolder::Games.add(&home, world.clone()).map_err(|error| Failure::file(&home.games(), &error))?;
        say(&format!("the game has not ended, and is saved as {}", file.display()));
    }
    report(&session, record, out)?;
    let is_orderly = world.outcome().is_some() || reason == CloseReason::Dismissed(Dismissal::HostLeft);
    if is_orderly { Ok(()) } else { Err(Failure::at(&args.address, reason.to_string())) }
}

impl Player {
    fn team_bot(&self, world: &World) -> Result<Option<TeamBot>, Failure> {
        let bot = self.bot.as_ref().map(|name| EffortArg::default().find_bot(name, world.level())).transpose()?;
        let refuse =
            || Failure::at("--bot", "`expert` cannot share a game, since it goes back after a leak: try `mixed`");
        bot.map(|bot| TeamBot::new(bot).ok_or_else(refuse)).transpose()
    }

    /// Plays until the session closes or `is_done`, and says why it closed.
    fn play(
        &self,
        session: &mut Session,
        mut is_done: impl FnMut(&mut Session) -> bool,
    ) -> Result<CloseReason, Failure> {
        let mut team_bot = None;
        loop {
            session.update(&mut ());
            for notice in session.take_notices() {
                match notice {
                    // Another level may have come with it.
                    Notice::Replaced => team_bot = None,
                    // Bots that want the same tile or the same power are refused all the time.
                    Notice::Refused(_) | Notice::Unsent => {}
                    _ => coop::news(session, &notice).into_iter().for_each(|(words, _)| say(&words)),
                }
            }
            match (session.phase(), session.world()) {
                (Phase::Closed(reason), _) => return Ok(reason),
                (phase, Some(world)) => {
                    team_bot = team_bot.map_or_else(|| self.team_bot(world), |team_bot| Ok(Some(team_bot)))?;
                    let free = team_bot.as_mut().filter(|_| phase == Phase::Playing && session.unanswered() == 0);
                    for command in free.map(|team_bot| team_bot.commands(world)).unwrap_or_default() {
                        session.command(command);
                    }
                }
                _ => {}
            }
            if is_done(session) {
                session.leave();
                return Ok(CloseReason::Left);
            }
            session.wait(NAP);
        }
    }
}

fn report(session: &Session, record: Option<Target>, out: Output) -> Result<(), Failure> {
    let Some(world) = session.world() else { return Ok(()) };
    if let Some(file) = record {
        file.write_game(&Save { world: world.clone(), autopilot: None })?;
    }
    Ok(GameReport::new(world, &[], 0).print(out)?)
}
