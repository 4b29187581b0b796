//! Every limit on what a peer can make this side hold, do or wait for.

use std::time::Duration;

/// `burst` at once, and then one more for each `every` that passes.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub burst: u32,
    pub every: Duration,
}

const fn millis(count: u64) -> Duration {
    Duration::from_millis(count)
}

const fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

// Getting in.

pub const NAME_CHARS: usize = 20;
pub const CODE_CHARS: usize = 32;
/// Nine of thirty signs make 44 bits.
pub const RANDOM_CODE_CHARS: usize = 9;
/// Connections that have not said hello. One more pushes out the oldest, so that idle ones cannot keep a guest out.
pub const NEWCOMERS: usize = 32;
pub const NEWCOMERS_PER_ADDRESS: usize = 8;
/// For the HTTP handshake and the hello together.
pub const HELLO_WITHIN: Duration = seconds(5);
/// This many wrong codes, each within [`LOCK_OUT`] of the last, lock an address out for that long.
pub const TRIES_PER_ADDRESS: u32 = 5;
pub const LOCK_OUT: Duration = seconds(60);
/// Wrong codes from all addresses together.
pub const TRIES: Rate = Rate { burst: 30, every: seconds(2) };

// Sizes.

pub const GUEST_MESSAGE_BYTES: usize = 512;
/// A snapshot travels in pieces, so that memory is spent only on what has really arrived.
pub const PIECE_BYTES: usize = 32 << 10;
pub const HOST_MESSAGE_BYTES: usize = PIECE_BYTES + 16;
pub const SNAPSHOT_BYTES: usize = 32 << 20;
/// What may wait to be sent to one guest.
pub const HOST_QUEUE_BYTES: usize = SNAPSHOT_BYTES + (2 << 20);
pub const GUEST_QUEUE_BYTES: usize = 256 << 10;
/// A guest's commands, pings and changes of tempo that wait for [`REQUESTS`] to allow them. It holds two of the longest
/// lines of walls, which run along two sides of the largest map.
pub const WAITING_REQUESTS: usize = 1_024;
/// Of a backlog, in which a run of ticks is one entry.
pub const BACKLOG_ENTRIES: usize = 16_384;
pub const BACKLOG_TICKS: u64 = 65_536;
pub const NOTICES: usize = 256;
/// Of a peer's text that is quoted in a reason for closing.
pub const QUOTE_CHARS: usize = 200;
/// How far outside the map a cursor or a ping may lie.
pub const MARGIN_TILES: i64 = 2;

// Rates.

/// What a guest holds itself to.
pub const REQUESTS: Rate = Rate { burst: 120, every: millis(16) };
/// What the host puts up with, apart from acknowledgements of new steps. The burst holds all that an honest guest
/// sends during [`SILENCE`], since a connection that stalls delivers it at once.
pub const MESSAGES: Rate = Rate { burst: 1_000, every: millis(10) };
/// For each player. More are ignored.
pub const PINGS: Rate = Rate { burst: 5, every: millis(500) };
/// WebSocket's own pings and pongs, which a tunnel may send.
pub const CONTROL_FRAMES: Rate = Rate { burst: 20, every: millis(100) };
/// For each seat, whether to join or to be resynced. The next one waits.
pub const SNAPSHOTS: Rate = Rate { burst: 4, every: seconds(5) };
pub const CURSOR_EVERY: Duration = millis(66);
pub const ACKNOWLEDGE_EVERY: Duration = millis(100);
pub const HEARTBEAT_EVERY: Duration = seconds(1);
pub const CHECK_EVERY_TICKS: u32 = 30;
/// The drifts that one session writes out.
pub const DUMPS: u32 = 3;
pub const DUMP_EVERY: Duration = seconds(10);

// Patience.

pub const SILENCE: Duration = seconds(10);
/// For a guest to play a step that it has been sent.
pub const LAG: Duration = seconds(15);
/// The same, for a snapshot.
pub const LOADING: Duration = seconds(60);
/// How long a guest tries to get back in, and its seat is kept from newcomers.
pub const REJOIN_FOR: Duration = seconds(60);
/// The wait between two tries doubles, from the first to the last.
pub const FIRST_BACK_OFF: Duration = millis(250);
pub const LAST_BACK_OFF: Duration = seconds(4);
/// For each of the addresses that a name resolves to.
pub const CONNECT_WITHIN: Duration = seconds(4);
pub const ADDRESSES_TRIED: usize = 4;
/// For a closing link to deliver its last words.
pub const LINGER: Duration = millis(500);
pub const CLOSING_LINKS: usize = 16;

// Pace.

/// The steps by which a host at flat pace may lead its slowest guest.
pub const WINDOW_STEPS: u64 = 30;
pub const FLAT_TICKS_PER_UPDATE: u32 = 4;
/// How far a guest stays behind what it has been sent, so that uneven arrivals do not show.
pub const JITTER_BUFFER: Duration = millis(100);
/// A guest's distance from that buffer shrinks with this time constant.
pub const CATCH_UP: Duration = millis(500);
/// Time that the host could not keep up with is forgotten beyond this.
pub const ARREARS: Duration = millis(250);
/// The longest gap between two updates that the host makes up for. Wayland gives a hidden window one frame a second.
pub const LONGEST_GAP: Duration = seconds(2);

// The work of one update.

pub const UPDATE_BUDGET: Duration = millis(30);
pub const ACCEPTS_PER_UPDATE: usize = 16;
/// From one link.
pub const MESSAGES_PER_UPDATE: usize = 256;
pub const GUEST_BYTES_PER_UPDATE: usize = 16 << 10;
pub const HOST_BYTES_PER_UPDATE: usize = 1 << 20;
/// The longest that a headless loop sleeps before it looks at its sockets again.
pub const NAP: Duration = millis(1);
