//! Who sits where. The world hears of nobody before the start, so one who leaves the lobby leaves no trace in it.

use std::time::Duration;

use ninefold_sim::{Command, Seat, StoredCommand};

use super::peer::Peer;
use super::{ConnectionId, Host, HostOutput};
use crate::limits::REJOIN_FOR;
use crate::name::Name;
use crate::reasons::{Departure, Dismissal};
use crate::room::Phase;
use crate::wire::{Cursors, Entry, Hello, News, Roster, Step, ToGuest, Token};

pub(super) struct GuestSeat {
    pub(super) seat: Seat,
    pub(super) token: Token,
    pub(super) peer: Option<Peer>,
    /// As it was given, and as it is shown beside the others.
    given_name: Name,
    name: Name,
    kept_until: Duration,
}

impl GuestSeat {
    fn is_taken(&self, now: Duration) -> bool {
        self.peer.is_some() || now < self.kept_until
    }
}

impl Host {
    /// Ends the lobby, and deals everyone in it their share.
    pub fn start(&mut self) {
        if self.phase() != Phase::Lobby {
            return;
        }
        for seat in self.guest_seats.iter().map(|guest_seat| guest_seat.seat).collect::<Vec<_>>() {
            self.tell_world(seat, Command::Join);
        }
        self.room.is_started = true;
        self.announce(None);
    }

    /// A saved world may think that anyone is present, and the host absent.
    pub(super) fn clear_seats(&mut self) {
        for (seat, purse) in self.world.purses().collect::<Vec<_>>() {
            match (seat == Seat::HOST, purse.is_present) {
                (true, false) => self.tell_world(seat, Command::Join),
                (false, true) => self.tell_world(seat, Command::Leave),
                _ => {}
            }
        }
        self.announce(None);
    }

    pub(super) fn admit(&mut self, now: Duration, id: ConnectionId, hello: Hello) -> Result<(), Dismissal> {
        let by_token = self.guest_seats.iter().position(|guest_seat| guest_seat.token == hello.token);
        let by_name = || self.guest_seats.iter().position(|it| it.peer.is_none() && it.given_name.is_like(&hello.name));
        let own = by_token.or_else(by_name);
        let others = self.guest_seats.iter().enumerate().filter(|&(place, it)| Some(place) != own && it.is_taken(now));
        if 1 + others.count() >= self.players {
            return Err(Dismissal::RoomFull);
        }
        let place = match own {
            Some(place) => place,
            None => self.add_guest_seat(now, &hello)?,
        };
        let guest_seat = &mut self.guest_seats[place];
        guest_seat.token = hello.token;
        let (seat, stale) = (guest_seat.seat, guest_seat.peer.replace(Peer::new(now, id)));
        self.tell(id, &ToGuest::Welcome(self.pace, self.room.tempo));
        match stale {
            // The guest noticed the drop first, and to the others has never been away.
            Some(stale) => self.output.push(HostOutput::Close(stale.id)),
            None => {
                if self.room.is_started {
                    self.tell_world(seat, Command::Join);
                }
                self.announce(Some(News::Joined(seat)));
            }
        }
        Ok(())
    }

    fn add_guest_seat(&mut self, now: Duration, hello: &Hello) -> Result<usize, Dismissal> {
        if self.world.outcome().is_some() {
            return Err(Dismissal::GameOver);
        }
        let guest_seat_at = |seat| self.guest_seats.iter().find(|guest_seat| guest_seat.seat == seat);
        let unclaimed = self.seats_on_offer().find(|&seat| guest_seat_at(seat).is_none());
        let abandoned =
            || self.guest_seats.iter().find(|guest_seat| !guest_seat.is_taken(now)).map(|guest_seat| guest_seat.seat);
        let seat = unclaimed.or_else(abandoned).ok_or(Dismissal::RoomFull)?;
        self.guest_seats.retain(|guest_seat| guest_seat.seat != seat);
        let name =
            hello.name.apart_from(self.guest_seats.iter().map(|guest_seat| &guest_seat.name).chain([&self.name]));
        let (token, given_name) = (hello.token, hello.name.clone());
        self.guest_seats.push(GuestSeat { seat, token, peer: None, given_name, name, kept_until: Duration::ZERO });
        Ok(self.guest_seats.len() - 1)
    }

    /// New seats first, and then those that the world has already.
    fn seats_on_offer(&self) -> impl Iterator<Item = Seat> + use<> {
        let known = self.world.purses().count();
        (known..self.players).chain(1..known).filter_map(Seat::new)
    }

    pub(super) fn drop_guest(&mut self, now: Duration, seat: Seat, why: Departure) {
        let Some(place) = self.guest_seats.iter().position(|guest_seat| guest_seat.seat == seat) else { return };
        let Some(peer) = self.guest_seats[place].peer.take() else { return };
        self.dismiss(peer.id, Dismissal::Dropped(why));
        if self.room.is_started {
            self.guest_seats[place].kept_until = if why.is_an_accident() { now + REJOIN_FOR } else { Duration::ZERO };
            self.room.cursors[seat.index()] = None;
            self.tell_world(seat, Command::Leave);
            self.announce(Some(News::Left(seat, why)));
        } else {
            let name = self.guest_seats.remove(place).name;
            // The world numbers its seats without gaps.
            let seats = self.seats_on_offer();
            self.guest_seats.iter_mut().zip(seats).for_each(|(guest_seat, seat)| guest_seat.seat = seat);
            self.room.cursors = Cursors::default();
            self.announce(Some(News::LeftLobby(name, why)));
        }
    }

    /// A game that has ended refuses even comings and goings, and then only the roster knows of them.
    fn tell_world(&mut self, seat: Seat, command: Command) {
        if let Some(stored) = StoredCommand::of(&command, self.world.level()) {
            let _ = self.carry_out(seat, command, stored);
        }
    }

    fn announce(&mut self, news: Option<News>) {
        for seat in Seat::all() {
            self.relay_to(seat, &Step::Roster(self.roster(seat, news.clone())));
        }
        self.room.adopt(self.roster(Seat::HOST, news), &mut self.world);
    }

    pub(super) fn roster(&self, you: Seat, news: Option<News>) -> Roster {
        let guests =
            self.guest_seats.iter().map(|guest_seat| (guest_seat.seat, &guest_seat.name, guest_seat.peer.is_some()));
        let all = guests.chain([(Seat::HOST, &self.name, true)]);
        let mut entries: Vec<_> =
            all.map(|(seat, name, is_present)| Entry { seat, name: name.clone(), is_present }).collect();
        entries.sort_by_key(|entry| entry.seat);
        Roster { entries, you, is_started: self.room.is_started, news }
    }
}
