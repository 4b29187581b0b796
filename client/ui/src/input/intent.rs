//! What the player wants to do in a game, whichever key, click or button said so.

use egui::{Pos2, Vec2};
use ninefold_content::{PowerId, Ticks, TierId, Tile, TowerId, WaveNumber};
use ninefold_sim::{Command, Holding, Seat, Serial};

#[derive(Clone, Debug)]
pub enum Intent {
    Match(MatchIntent),
    Screen(ScreenIntent),
}

/// For the match: its world, its clock, its camera and what is in hand. Points are on the screen.
#[derive(Clone, Debug)]
pub enum MatchIntent {
    Command(Command),

    /// Takes something in hand, or puts it down if it is there already.
    Pick(Hand),
    /// By its place in the shop, where walls stand apart.
    PickTower(usize),
    PickWall,
    /// By its place in the catalog.
    PickPower(usize),
    /// By so many places from the tower in hand, round the shop.
    PickNextTower(isize),
    PickNextItem,
    /// The player's own.
    PickHero,
    /// The flag of the selected structure's soldiers.
    PickRally,
    /// Gives up the line that is being drawn, or else what is in hand.
    PutDown,
    /// Shows something without taking it. It holds for one frame.
    Inspect(Inspected),
    /// Builds or uses what is in hand, or selects what is there. With no point, it does so at the cursor.
    /// With something in hand that is used on a line, it marks one end, and the next time the other.
    Use {
        at: Option<Pos2>,
        keep_in_hand: bool,
    },
    Drag(Drag),
    /// A finger's tap. It selects, or shows what the thing in hand would do there, which a second tap confirms.
    Tap(Pos2),
    /// A finger rests there, to aim or to ask what it is.
    Look(Pos2),
    /// No finger rests on the board.
    Lift,
    /// Does what a tap has shown.
    Confirm,
    /// Buys the upgrade in this place of the selected structure's list, or forges the item in hand.
    Upgrade(usize),
    /// The selected structure's next targeting mode, or the next damage type of the power in hand.
    NextTarget,
    /// Sells or clears what is selected. With nothing of that kind, it picks up the tool that takes walls down.
    Sell,
    /// Takes the selected structure's rune in hand.
    TakeRune,

    /// Whatever is in hand. With no point, to the cursor.
    SendHero(Option<Pos2>),
    /// Puts down what waits for a click on the board. With nothing of that kind in hand, it sends the hero.
    PutDownOrSendHero(Pos2),
    /// Sends the hero a few steps this way.
    Dodge {
        x: i32,
        y: i32,
    },
    /// Uses the hero's ability, or takes it in hand if it must be aimed.
    Ability,

    /// Where the pointer is, if it is over the board.
    Hover {
        at: Option<Pos2>,
        has_moved: bool,
    },
    /// In tiles.
    StepCursor {
        x: i32,
        y: i32,
    },
    /// With no point, it zooms around the cursor.
    Zoom {
        factor: f32,
        around: Option<Pos2>,
    },
    Pan(Vec2),
    /// Shows the other players the place of the cursor.
    Ping,

    TogglePause,
    SetSpeed(f32),
    /// By so many steps.
    ShiftSpeed(isize),
    /// Moves a replay's playhead.
    Seek(Ticks),
    Skip {
        seconds: i64,
    },
}

/// A step in drawing a line with the pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drag {
    Start(Pos2),
    /// The point may be off the board.
    To(Pos2),
    Finish,
    /// The finger lifts, and the line waits to be confirmed.
    Hold,
    Cancel,
}

/// For the screen around the match: its dialogs, its files, and the way to other screens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScreenIntent {
    /// One step back: closes a dialog, puts down what is in hand, or else opens the menu.
    Cancel,
    Show(Dialog),
    CloseDialog,
    ToggleTimings,
    Save,
    Rewind(WaveNumber),
    Restart,
    WatchReplay,
    /// The game as the coach has mended it.
    WatchAdvice,
    /// Starts the coach's search, or stops it.
    ToggleCoach,
    /// Of a game that has ended: a message with its score and its moves.
    CopyResult,
    CopyResultLink,
    TakeOver,
    PlayAlone,
    OpenGuide,
    OpenSettings,
    Edit,
    EndPlaytest,
    Leave,
}

/// A dialog that the player opens over a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialog {
    Menu,
    Rewind,
    Waves,
    Heroes,
    Boons,
}

/// What the player has picked or selected.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Hand {
    #[default]
    Empty,
    Placing(TowerId),
    Structure(Tile),
    Enemy(Serial),
    Aiming(PowerId),
    Holding(Holding),
    /// This player's.
    Hero(Seat),
    /// Of the player's own hero.
    Ability,
    /// The flag of the soldiers of the structure on this tile.
    Rallying(Tile),
    /// The terrain of this tile.
    Terrain(Tile),
    /// A tile on which something can be built.
    Site(Tile),
    /// The tool that takes walls down.
    Razing,
}

impl Hand {
    /// Whether it waits for a click on the board. Otherwise it is only selected.
    pub fn is_tool(self) -> bool {
        !matches!(
            self,
            Self::Empty | Self::Structure(_) | Self::Enemy(_) | Self::Hero(_) | Self::Terrain(_) | Self::Site(_)
        )
    }
}

/// What the pointer or the focus rests on in a panel or in the ring.
#[derive(Clone, Debug, PartialEq)]
pub enum Inspected {
    /// A tower of the shop or the ring, a power or an item, whose card shows as if it were in hand.
    Card(Hand),
    /// An upgrade of the selected structure, whose range shows.
    Upgrade(TierId),
    /// The button that sells the selected structure, so that the routes without it show.
    Sale,
    /// A wave's card.
    Wave(WaveNumber),
    /// A group on a wave's card, by its place in the wave.
    Group(WaveNumber, usize),
}

impl From<MatchIntent> for Intent {
    fn from(intent: MatchIntent) -> Self {
        Self::Match(intent)
    }
}

impl From<ScreenIntent> for Intent {
    fn from(intent: ScreenIntent) -> Self {
        Self::Screen(intent)
    }
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        MatchIntent::Command(command).into()
    }
}

impl From<Inspected> for Intent {
    fn from(inspected: Inspected) -> Self {
        MatchIntent::Inspect(inspected).into()
    }
}
