//! Co-op, on a simulated network and on loopback sockets.

#![expect(clippy::unwrap_used, clippy::panic, reason = "a test's helpers fail by panicking")]

mod admission;
mod drift;
mod fixture;
mod games;
mod hostile_guests;
mod hostile_hosts;
mod loopback;
mod mazes;
mod network;
mod pace;
mod seats;
mod sockets;
mod text;
mod traffic;
