//! Hosting and joining a game of co-op, and telling what happens in it.

use std::net::{IpAddr, SocketAddr};

use ninefold_net::{DEFAULT_PORT, Dismissal, Hosting, Joining, Name, Notice, Pace, RoomCode, Session};
use ninefold_sim::{Seat, World};
use ninefold_ui::describe;

use crate::assets;

/// Every IPv4 address of this machine.
pub(crate) fn usual_address() -> String {
    format!("0.0.0.0:{DEFAULT_PORT}")
}

/// Listens from now on, with a random code unless one is given. The failure is a sentence.
pub(crate) fn host(
    mut world: World,
    address: &str,
    name: &str,
    code: Option<RoomCode>,
    pace: Pace,
) -> Result<Session, String> {
    world.record();
    let hosting =
        |code| Hosting { name: Name::new(name), code, players: Seat::MOST, pace, dumps: assets::home().drifts() };
    let session = code.map_or_else(RoomCode::random, Ok).and_then(|code| Session::host(world, address, hosting(code)));
    session.map_err(|error| format!("cannot listen there: {error}"))
}

pub(crate) fn join(address: &str, name: &str, code: RoomCode) -> Session {
    Session::join(address, Joining { name: Name::new(name), code, dumps: assets::home().drifts() })
}

/// What a guest may type to reach a host. It is read from this machine's own interfaces, so nobody is asked.
pub(crate) fn addresses(session: &Session) -> Vec<SocketAddr> {
    let Some(bound) = session.address() else { return Vec::new() };
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let mut own: Vec<_> = interfaces().filter(|ip| ip.is_ipv4() == bound.is_ipv4()).collect();
    own.sort_by_key(IpAddr::is_loopback);
    own.into_iter().map(|ip| SocketAddr::new(ip, bound.port())).collect()
}

fn interfaces() -> impl Iterator<Item = IpAddr> {
    #[cfg(target_arch = "wasm32")]
    return std::iter::empty();
    #[cfg(not(target_arch = "wasm32"))]
    if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter(|it| !it.is_link_local()).map(|it| it.ip())
}

pub(crate) fn name(session: Option<&Session>, seat: Seat) -> String {
    let member = session.and_then(|session| session.members().iter().find(|member| member.seat == seat));
    member.map_or_else(|| format!("Player {}", seat.index() + 1), |member| member.name.to_string())
}

/// A notice in words, and whether it is bad news. Some need none.
pub(crate) fn news(session: &Session, notice: &Notice) -> Option<(String, bool)> {
    let (name, is_ours) = (|seat| name(Some(session), seat), |seat| session.seat() == Some(seat));
    Some(match *notice {
        Notice::Joined(seat) => (format!("{} joined.", name(seat)), false),
        Notice::Left(seat, why) => (format!("{} {why}.", name(seat)), true),
        Notice::LeftLobby(ref name, why) => (format!("{name} {why}."), true),
        Notice::Refused(refusal) => (describe::refusal(refusal), true),
        Notice::Unsent => ("That did not reach the host.".into(), true),
        Notice::Tempo(seat, _) if is_ours(seat) => return None,
        Notice::Tempo(seat, tempo) if tempo.paused => (format!("{} paused the game.", name(seat)), false),
        Notice::Tempo(seat, tempo) => (format!("{} plays on at {}×.", name(seat), tempo.speed), false),
        Notice::Gift { from, to, gold } => {
            let [from, to] =
                [(from, "You"), (to, "you")].map(|(seat, you)| if is_ours(seat) { you.to_owned() } else { name(seat) });
            (format!("{from} gave {to} {} gold.", gold.coins()), false)
        }
        Notice::Resynced { seat, tick, ref files } => {
            let folder = files.first().and_then(|file| file.parent());
            let written = folder.map(|folder| format!(" Both states are in {}.", folder.display())).unwrap_or_default();
            (format!("{}'s game had drifted by tick {tick}, and is mended.{written}", name(seat)), true)
        }
        Notice::TurnedAway(why) => {
            let why = match why {
                Dismissal::WrongCode | Dismissal::TooManyTries => "with a wrong code",
                Dismissal::OtherVersion => "with another version of Ninefold",
                _ => "when there was no seat",
            };
            (format!("Someone tried to join {why}."), true)
        }
        _ => return None,
    })
}
