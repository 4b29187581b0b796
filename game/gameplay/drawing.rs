//! Drawing a line, by pointer or by keys, to build walls along it or to take them down.

use ninefold_content::Tile;
use ninefold_sound::Cue;
use ninefold_ui::describe;
use ninefold_ui::input::Drag;

use super::line::Line;
use super::proposal::{Proposal, Work};
use super::{Match, Message, ONLY_WATCHING, hand};

impl Match {
    /// Whether what is in hand is used on a line of tiles.
    pub(crate) fn draws_lines(&self) -> bool {
        hand::draws_lines(self.hand, self.world())
    }

    /// The line whose first end has been marked.
    pub(crate) fn line(&self) -> Option<Line> {
        self.line
    }

    pub(super) fn drag(&mut self, drag: Drag) {
        let map = &self.source.world().level().map;
        match drag {
            Drag::Start(at) => {
                self.viewport.hover(Some(at), true, map);
                self.line = self.line.or(self.viewport.cursor.map(|cursor| Line::at(cursor.tile)));
            }
            Drag::To(at) if self.line.is_some() => self.viewport.hover_nearest(at, map),
            Drag::Finish if self.line.is_some() => self.finish_line(),
            Drag::Hold => self.shown_for = self.line.map(|_| self.hand),
            Drag::Cancel => (self.line, self.shown_for) = (None, None),
            Drag::To(_) | Drag::Finish => {}
        }
    }

    /// Marks one end of a line, or else the other. If it `goes_on`, the next line starts there.
    pub(super) fn mark(&mut self, at: Tile, goes_on: bool) {
        let is_marked = self.line.is_some();
        self.line.get_or_insert(Line::at(at)).reach(at);
        if is_marked || matches!(self.intended(), Some((Work::Clear, _))) {
            self.finish_line();
            self.line = goes_on.then(|| Line::at(at));
        }
    }

    /// Keeps the line's end at the cursor.
    pub(super) fn follow_cursor(&mut self) {
        self.line = self.line.filter(|_| self.draws_lines());
        if let (Some(line), Some(cursor)) = (&mut self.line, self.viewport.cursor) {
            line.reach(cursor.tile);
        }
    }

    /// Does as much of the line as is allowed, and says why the rest is not.
    pub(super) fn finish_line(&mut self) {
        let proposal = self.intended().map(|(work, tiles)| Proposal::new(work, &tiles, self.world()));
        self.line = None;
        let Some(proposal) = proposal else { return };
        if self.is_replay() {
            return self.tell(Message::good(ONLY_WATCHING));
        }
        let commands = proposal.commands();
        // The cursor shows the refusal of a single tile already.
        let refusal = proposal.refusal().filter(|_| commands.is_empty() && proposal.verdicts.len() > 1);
        self.news.tell_refusal(refusal.map(describe::refusal).or(proposal.gaps()));
        if commands.is_empty() {
            self.sound(Cue::Refused);
        }
        self.source.command_all(commands, &mut self.feedback);
    }
}
