//! What a level's waves can be about, and the words for each.

use super::cast::Role;

pub(super) struct Idea {
    pub(super) role: Role,
    /// Its groups' size, in percent of the usual.
    pub(super) crowd: u64,
    /// How many more immunities than usual its waves have.
    pub(super) immunities: usize,
    /// The first words of a level's name.
    pub(super) epithets: &'static [&'static str],
    /// In a level's description, as the subject of a sentence.
    pub(super) subject: &'static str,
    /// For the wave that introduces it.
    pub(super) hint: &'static str,
    /// In rising order.
    pub(super) wave_names: [&'static str; 5],
}

pub(super) static IDEAS: [Idea; 7] = [
    Idea {
        role: Role::Plain,
        crowd: 100,
        immunities: 1,
        epithets: &["Turncoat", "Fickle", "Harlequin", "Changeling", "Weathervane", "Motley"],
        subject: "turncoats whose immunities change with every wave",
        hint: "Their immunities keep turning.",
        wave_names: ["Masks", "A change of coats", "Turnabout", "False colours", "The last veil"],
    },
    Idea {
        role: Role::Armoured,
        crowd: 100,
        immunities: 0,
        epithets: &["Iron", "Anvil", "Rusty", "Flint", "Tinker's", "Hammer"],
        subject: "armoured columns",
        hint: "Armour blunts small hits.",
        wave_names: ["Hard shells", "The column", "Plate and rivet", "Battering rams", "The iron wall"],
    },
    Idea {
        role: Role::Swarmer,
        crowd: 130,
        immunities: 0,
        epithets: &["Locust", "Teeming", "Midge", "Hornet", "Crawling", "Beetle"],
        subject: "swarms",
        hint: "Too many for single shots.",
        wave_names: ["A rustling", "The nest stirs", "Underfoot", "A living carpet", "The plague year"],
    },
    Idea {
        role: Role::Flyer,
        crowd: 90,
        immunities: 0,
        epithets: &["Kestrel", "Raven", "Windy", "Buzzard", "Feather", "Heron"],
        subject: "air raids",
        hint: "They fly their own way.",
        wave_names: ["Wingbeats", "The flock", "Out of the sun", "A dark sky", "The great migration"],
    },
    Idea {
        role: Role::Helper,
        crowd: 35,
        immunities: 0,
        epithets: &["Pilgrim's", "Abbot's", "Candle", "Hermit's", "Friar's", "Mercy"],
        subject: "processions that protect their own",
        hint: "Some protect the rest.",
        wave_names: ["Almoners", "The procession", "Close ranks", "Vespers", "The high mass"],
    },
    Idea {
        role: Role::Runner,
        crowd: 100,
        immunities: 0,
        epithets: &["Hare", "Courier's", "Fleet", "Smuggler's", "Breakneck", "Whippet"],
        subject: "runners",
        hint: "They are soon past a tower.",
        wave_names: ["Outriders", "A head start", "The relay", "Full tilt", "The stampede"],
    },
    Idea {
        role: Role::Raider,
        crowd: 70,
        immunities: 0,
        epithets: &["Reaver's", "Fang", "Wrecker's", "Bandit", "Howling", "Outlaw"],
        subject: "raiders that attack towers",
        hint: "They attack towers.",
        wave_names: ["Prowling", "Tooth and claw", "Wreckers", "The sack", "No stone standing"],
    },
];

pub(super) const OPENINGS: [&str; 6] = ["Scouts", "First footprints", "The vanguard", "Strangers", "Dawn", "Foragers"];
pub(super) const INTERLUDES: [&str; 6] =
    ["Stragglers", "Camp followers", "Hirelings", "A feint", "Deserters", "The baggage train"];
pub(super) const ALLIANCES: [&str; 7] =
    ["Common cause", "Hammer and tongs", "The pact", "Side by side", "Two banners", "The muster", "Thick and thin"];
pub(super) const FINALES: [&str; 6] =
    ["The reckoning", "The warlord", "Nightfall", "The last march", "All they have", "At the gates"];
