//! What host and guest alike know of the players, and have to tell their own.

use std::collections::VecDeque;

use ninefold_sim::{Command, EventSink, Position, Refusal, Seat, World};

use crate::code::RoomCode;
use crate::dump::{Dump, Dumps};
use crate::limits::NOTICES;
use crate::name::Name;
use crate::notice::Notice;
use crate::reasons::CloseReason;
use crate::tempo::Tempo;
use crate::wire::{Cursors, News, Roster};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    Connecting,
    Lobby,
    Playing,
    Rejoining,
    Closed(CloseReason),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub seat: Seat,
    pub name: Name,
    pub is_present: bool,
    pub cursor: Option<Position>,
}

pub struct Room {
    pub(crate) code: RoomCode,
    pub(crate) seat: Option<Seat>,
    pub(crate) is_started: bool,
    pub(crate) tempo: Tempo,
    pub(crate) cursors: Cursors,
    pub(crate) dumps: Dumps,
    members: Vec<Member>,
    notices: VecDeque<Notice>,
}

impl Room {
    pub(crate) fn new(code: RoomCode) -> Self {
        Self {
            code,
            seat: None,
            is_started: false,
            tempo: Tempo::default(),
            cursors: Cursors::default(),
            dumps: Dumps::new(),
            members: Vec::new(),
            notices: VecDeque::new(),
        }
    }

    /// In the order of their seats.
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// Ours. In the lobby it may still change.
    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    pub fn tempo(&self) -> Tempo {
        self.tempo
    }

    /// The latest, if there were too many to keep.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.notices.drain(..).collect()
    }

    pub fn take_dumps(&mut self) -> Vec<Dump> {
        self.dumps.take()
    }

    pub(crate) fn notify(&mut self, notice: Notice) {
        if self.notices.len() == NOTICES {
            self.notices.pop_front();
        }
        self.notices.push_back(notice);
    }

    pub(crate) fn phase(&self) -> Phase {
        if self.is_started { Phase::Playing } else { Phase::Lobby }
    }

    pub(crate) fn adopt(&mut self, roster: Roster, world: &mut World) {
        match roster.news {
            Some(News::Joined(seat)) if seat != roster.you => self.notify(Notice::Joined(seat)),
            Some(News::Left(seat, why)) => self.notify(Notice::Left(seat, why)),
            Some(News::LeftLobby(name, why)) => self.notify(Notice::LeftLobby(name, why)),
            _ => {}
        }
        self.members.clear();
        for entry in roster.entries {
            let name = entry.name.apart_from(self.members.iter().map(|member| &member.name));
            self.members.push(Member { seat: entry.seat, name, is_present: entry.is_present, cursor: None });
        }
        (self.seat, self.is_started) = (Some(roster.you), roster.is_started);
        world.sit(roster.you);
        self.show_cursors(world);
    }

    pub(crate) fn show_cursors(&mut self, world: &World) {
        for member in &mut self.members {
            let point = self.cursors[member.seat.index()].filter(|_| member.is_present);
            member.cursor = point.and_then(|point| point.on_board(world));
        }
    }

    /// Gives a world a command, and tells of it if it is a gift.
    pub(crate) fn apply(
        &mut self,
        world: &mut World,
        seat: Seat,
        command: Command,
        sink: &mut dyn EventSink,
    ) -> Result<(), Refusal> {
        let gift =
            if let Command::Gift { to, gold } = command { Some(Notice::Gift { from: seat, to, gold }) } else { None };
        world.apply_as(seat, command, sink)?;
        if let Some(gift) = gift {
            self.notify(gift);
        }
        Ok(())
    }
}
