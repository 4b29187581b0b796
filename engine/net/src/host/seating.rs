//! Who sits where. The world hears of nobody before the start, so one who leaves the lobby leaves no trace in it.

use std::time::Duration;

use ninefold_sim::{Command, Order, Seat};

use super::peer::Peer;
use super::{ConnectionId, Host, HostOutput};
use crate::farewell::{Departure, Dismissal};
use crate::limits::REJOIN_FOR;
use crate::name::Name;
use crate::room::Phase;
use crate::wire::{Cursors, Entry, Hello, News, Roster, Step, ToGuest, Token};

pub(super) struct Chair {
    pub(super) seat: Seat,
    pub(super) token: Token,
    pub(super) peer: Option<Peer>,
    /// As it was given, and as it is shown beside the others.
    given_name: Name,
    name: Name,
    kept_until: Duration,
}

impl Chair {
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
        for seat in self.chairs.iter().map(|chair| chair.seat).collect::<Vec<_>>() {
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
        let by_token = self.chairs.iter().position(|chair| chair.token == hello.token);
        let by_name = || self.chairs.iter().position(|it| it.peer.is_none() && it.given_name.is_like(&hello.name));
        let own = by_token.or_else(by_name);
        let others = self.chairs.iter().enumerate().filter(|&(place, it)| Some(place) != own && it.is_taken(now));
        if 1 + others.count() >= self.players {
            return Err(Dismissal::RoomFull);
        }
        let place = match own {
            Some(place) => place,
            None => self.add_chair(now, &hello)?,
        };
        let chair = &mut self.chairs[place];
        chair.token = hello.token;
        let (seat, stale) = (chair.seat, chair.peer.replace(Peer::new(now, id)));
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

    fn add_chair(&mut self, now: Duration, hello: &Hello) -> Result<usize, Dismissal> {
        if self.world.outcome().is_some() {
            return Err(Dismissal::GameOver);
        }
        let chair_at = |seat| self.chairs.iter().find(|chair| chair.seat == seat);
        let unclaimed = self.seats_on_offer().find(|&seat| chair_at(seat).is_none());
        let abandoned = || self.chairs.iter().find(|chair| !chair.is_taken(now)).map(|chair| chair.seat);
        let seat = unclaimed.or_else(abandoned).ok_or(Dismissal::RoomFull)?;
        self.chairs.retain(|chair| chair.seat != seat);
        let name = hello.name.apart_from(self.chairs.iter().map(|chair| &chair.name).chain([&self.name]));
        let (token, given_name) = (hello.token, hello.name.clone());
        self.chairs.push(Chair { seat, token, peer: None, given_name, name, kept_until: Duration::ZERO });
        Ok(self.chairs.len() - 1)
    }

    /// New seats first, and then those that the world has already.
    fn seats_on_offer(&self) -> impl Iterator<Item = Seat> + use<> {
        let known = self.world.purses().count();
        (known..self.players).chain(1..known).filter_map(Seat::new)
    }

    pub(super) fn drop_guest(&mut self, now: Duration, seat: Seat, why: Departure) {
        let Some(place) = self.chairs.iter().position(|chair| chair.seat == seat) else { return };
        let Some(peer) = self.chairs[place].peer.take() else { return };
        self.dismiss(peer.id, Dismissal::Dropped(why));
        if self.room.is_started {
            self.chairs[place].kept_until = if why.is_an_accident() { now + REJOIN_FOR } else { Duration::ZERO };
            self.room.cursors[seat.index()] = None;
            self.tell_world(seat, Command::Leave);
            self.announce(Some(News::Left(seat, why)));
        } else {
            let name = self.chairs.remove(place).name;
            // The world numbers its seats without gaps.
            let seats = self.seats_on_offer();
            self.chairs.iter_mut().zip(seats).for_each(|(chair, seat)| chair.seat = seat);
            self.room.cursors = Cursors::default();
            self.announce(Some(News::LeftLobby(name, why)));
        }
    }

    /// A game that has ended refuses even comings and goings, and then only the roster knows of them.
    fn tell_world(&mut self, seat: Seat, command: Command) {
        if let Some(order) = Order::of(&command, self.world.level()) {
            let _ = self.carry_out(seat, command, order);
        }
    }

    fn announce(&mut self, news: Option<News>) {
        for seat in Seat::all() {
            self.relay_to(seat, &Step::Roster(self.roster(seat, news.clone())));
        }
        self.room.adopt(self.roster(Seat::HOST, news), &mut self.world);
    }

    pub(super) fn roster(&self, you: Seat, news: Option<News>) -> Roster {
        let guests = self.chairs.iter().map(|chair| (chair.seat, &chair.name, chair.peer.is_some()));
        let all = guests.chain([(Seat::HOST, &self.name, true)]);
        let mut entries: Vec<_> =
            all.map(|(seat, name, is_present)| Entry { seat, name: name.clone(), is_present }).collect();
        entries.sort_by_key(|entry| entry.seat);
        Roster { entries, you, is_started: self.room.is_started, news }
    }
}
