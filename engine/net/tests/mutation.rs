//! No mutation of a message makes either side panic or allocate much. It is a program of its own for the sake of its allocator.

#![expect(clippy::unwrap_used, clippy::panic, reason = "a test's helpers fail by panicking")]

#[expect(dead_code, reason = "the other tests use the rest")]
#[path = "net/fixture.rs"]
mod fixture;
#[expect(dead_code, reason = "the other tests use the rest")]
#[path = "net/network.rs"]
mod network;

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::collections::HashSet;
use std::mem::discriminant;
use std::time::Duration;

use ninefold_content::{Gold, Id, PowerId, Targeting, TierId};
use ninefold_net::wire::{ToGuest, ToHost, Token, Version, decode, encode};
use ninefold_net::{ConnectionId, Guest, Host, Notice, Pace, Phase, Tempo};
use ninefold_sim::{Command, Position, Seat};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::fixture::{CODE, build, hosting, joining, seat, skirmish, tile};
use crate::network::{FRAME, Network, address};

/// Packing an honest snapshot takes a third of this.
const MOST_AT_ONCE: usize = 256 << 10;

thread_local! {
    static LARGEST: Cell<usize> = const { Cell::new(0) };
}

struct Gauge;

#[global_allocator]
static GAUGE: Gauge = Gauge;

#[expect(unsafe_code, reason = "only an allocator sees every allocation")]
// SAFETY: both calls go to the system's allocator unchanged.
unsafe impl GlobalAlloc for Gauge {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        LARGEST.set(LARGEST.get().max(layout.size()));
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

fn largest_allocation(work: impl FnOnce()) -> usize {
    LARGEST.set(0);
    work();
    LARGEST.get()
}

/// All that one guest sent and was sent, in a short game in which everything happens.
fn conversation() -> (Vec<Vec<u8>>, Vec<Vec<u8>>) {
    let mut network = Network::lobby(&["Ann", "Bo", "Cy"]);
    network.guest(2).leave();
    network.run(1);
    network.host.start();
    network.run_until(|it| it.players[0].guest.phase() == Phase::Playing);
    let (at, place) = (tile(1), Position::of(tile(1)));
    for command in [
        build(network.world(0), 1),
        Command::Upgrade { at, to: TierId::Level(1) },
        Command::Retarget { at, targeting: Targeting::Last },
        Command::CallWave,
        Command::Use { power: PowerId::from_index(1), at: place },
        Command::Gift { to: Seat::HOST, gold: Gold::whole(5) },
        Command::Sell { at: tile(9) },
    ] {
        network.guest(0).command(command);
        (0..4).for_each(|_| network.frame());
    }
    network.guest(0).point(Some(place));
    network.guest(0).ping(place);
    network.guest(0).set_tempo(Tempo { speed: 2.0, paused: false });
    network.guest(1).leave();
    network.run(1);
    network.guest(0).leave();
    network.run(1);
    let pipe = network.pipes.swap_remove(0);
    (pipe.sent_up, [pipe.sent_down, vec![encode(&ToGuest::OtherVersion(Version::ours()))]].concat())
}

/// The places of the messages, by kind, so that the rare kinds get as many mutations as the common ones.
fn kinds<K: PartialEq>(messages: &[Vec<u8>], kind: impl Fn(&[u8]) -> K) -> Vec<Vec<usize>> {
    let mut kinds: Vec<Vec<usize>> = Vec::new();
    for (place, message) in messages.iter().enumerate() {
        match kinds.iter_mut().find(|places| kind(&messages[places[0]]) == kind(message)) {
            Some(places) => places.push(place),
            None => kinds.push(vec![place]),
        }
    }
    kinds
}

/// The conversation with one message of a kind changed, repeated, moved or lost.
fn mutated(messages: &[Vec<u8>], places: &[usize], dice: &mut Xoshiro256PlusPlus) -> Vec<Vec<u8>> {
    const HUGE: [&[u8]; 3] = [b"\xff\xff\x03", b"\xff\xff\xff\xff\x0f", b"\xff\xff\xff\xff\xff\xff\xff\xff\x7f"];
    let mut messages = messages.to_vec();
    let place = places[dice.random_range(0..places.len())];
    let (elsewhere, mut bytes) = (dice.random_range(0..messages.len()), messages.remove(place));
    // Tags and lengths are at the front.
    let reach = if dice.random() { bytes.len() } else { bytes.len().min(6) };
    let at = dice.random_range(0..reach);
    match dice.random_range(0..10) {
        0 | 1 => bytes[at] ^= 1 << dice.random_range(0..8),
        2 => bytes[at] = dice.random(),
        3 => bytes[at] = dice.random_range(0..16),
        4 | 5 => drop(bytes.splice(at..=at, HUGE[dice.random_range(0..3)].iter().copied())),
        6 => bytes.truncate(at),
        7 => bytes.insert(at, dice.random()),
        8 => messages.insert(elsewhere, bytes.clone()),
        _ => {
            if dice.random() {
                messages.insert(elsewhere, bytes);
            }
            return messages;
        }
    }
    messages.insert(place, bytes);
    messages
}

/// Gives `hear` many mutations of each kind of message, and returns the different ways in which it says they ended.
fn endure(messages: &[Vec<u8>], kinds: &[Vec<usize>], mut hear: impl FnMut(&[Vec<u8>]) -> String) -> HashSet<String> {
    let (mut dice, mut endings, mut largest) = (Xoshiro256PlusPlus::seed_from_u64(9), HashSet::new(), 0);
    for places in kinds.iter().flat_map(|places| [places; 100]) {
        let messages = mutated(messages, places, &mut dice);
        largest = largest.max(largest_allocation(|| endings.extend([hear(&messages)])));
    }
    println!("the largest allocation was {largest} bytes; the endings were {endings:#?}");
    assert!(largest <= MOST_AT_ONCE, "{largest} bytes at once");
    endings
}

#[test]
fn the_gauge_sees_a_large_allocation() {
    let large = || drop(std::hint::black_box(Vec::<u8>::with_capacity(2 * MOST_AT_ONCE)));
    assert_eq!(largest_allocation(large), 2 * MOST_AT_ONCE);
}

#[test]
fn no_mutation_of_a_guests_message_harms_the_host() {
    let ((messages, _), world) = (conversation(), skirmish(1));
    let kinds = kinds(&messages, |bytes| match decode(bytes) {
        Some(ToHost::Command(stored)) => (None, Some(discriminant(&stored.command(world.level()).unwrap()))),
        message => (message.as_ref().map(discriminant), None),
    });
    assert_eq!(kinds.len(), 1 + 7 + 5, "a hello, seven commands, and every other message");
    let endings = endure(&messages, &kinds, |messages| {
        let (mut host, mut now) = (Host::new(world.clone(), &hosting(Pace::Flat)), Duration::ZERO);
        host.start();
        host.connected(now, ConnectionId(0), address(0));
        for message in messages {
            now += FRAME;
            host.receive(now, ConnectionId(0), message);
            host.update(now, &mut ());
            while host.play(&mut ()) {}
            host.take_output();
            // More steps than the first game had, so that its acknowledgements hold in this one.
            (0..4).for_each(|_| host.command(Command::Gift { to: seat(1), gold: Gold::from_raw(1) }));
        }
        assert_eq!(host.phase(), Phase::Playing);
        let notices = host.room_mut().take_notices();
        let end = notices.iter().find(|it| matches!(it, Notice::Left(..) | Notice::TurnedAway(_)));
        format!("{end:?}")
    });
    for ending in ["Goodbye", "Garbled", "OtherVersion", "WrongCode", "None"] {
        assert!(endings.iter().any(|it| it.contains(ending)), "none ended in {ending}");
    }
}

#[test]
fn no_mutation_of_a_hosts_message_harms_a_guest() {
    let (_, messages) = conversation();
    let kinds = kinds(&messages, |bytes| match decode(bytes).unwrap() {
        ToGuest::Step(step) => (None, Some(discriminant(&step))),
        message => (Some(discriminant(&message)), None),
    });
    assert_eq!(kinds.len(), 9 + 5, "every message, and every step");
    let endings = endure(&messages, &kinds, |messages| {
        let (mut guest, mut now) = (Guest::new(&joining("Ann", CODE), Token([1; 16])), Duration::ZERO);
        guest.update(now);
        for message in messages.iter().map(Some).chain([None; 10]) {
            now += 4 * FRAME;
            message.inspect(|message| guest.receive(now, message));
            guest.update(now);
            // As a session does when its time is up.
            (0..50).take_while(|_| guest.play(&mut ())).for_each(drop);
            guest.take_output();
            assert!(guest.room().members().len() <= Seat::MOST && (0.0..=1.0).contains(&guest.tick_share()));
        }
        format!("{:?}", guest.phase()).chars().take(24).collect()
    });
    for ending in ["Dismissed", "Garbled", "BadSnapshot", "OtherVersion"] {
        assert!(endings.iter().any(|it| it.contains(ending)), "none ended in {ending}");
    }
}
