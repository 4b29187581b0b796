//! A line of tiles that the player draws: straight, or with one corner.

use ninefold_content::{Tile, Trail};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    from: Tile,
    pub(crate) to: Tile,
    /// Whether it runs along its row before it turns.
    starts_across: bool,
}

impl Line {
    pub(super) fn at(tile: Tile) -> Self {
        Self { from: tile, to: tile, starts_across: true }
    }

    /// It sets out the way that it last ran straight, so the corner is where the player turned.
    pub(super) fn reach(&mut self, to: Tile) {
        let (across, down) = (to.x.abs_diff(self.from.x), to.y.abs_diff(self.from.y));
        if across == 0 || down == 0 || self.to == self.from {
            self.starts_across = across >= down;
        }
        self.to = to;
    }

    /// From its start to its end.
    pub(crate) fn tiles(self) -> Vec<Tile> {
        let Self { from, to, starts_across } = self;
        let mut corners = vec![from, if starts_across { Tile::new(to.x, from.y) } else { Tile::new(from.x, to.y) }, to];
        corners.dedup();
        Trail { corners }.tiles().collect()
    }
}
