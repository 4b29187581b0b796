//! Every effect but the hits, with how loud it is and how it behaves in a crowd.

use crate::synth::Decibels;

macro_rules! sounds {
    ($($name:ident: $priority:ident, $pitch_mode:ident, $loudness:literal dB, $gap:literal s;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Sound { $($name),* }

        impl Sound {
            pub(crate) const ALL: [Self; [$(Self::$name),*].len()] = [$(Self::$name),*];

            pub(crate) fn playback(self) -> Playback {
                match self {
                    $(Self::$name => Playback {
                        priority: Priority::$priority,
                        pitch_mode: PitchMode::$pitch_mode,
                        loudness: Decibels($loudness),
                        gap: $gap,
                    }),*
                }
            }
        }
    };
}

sounds! {
    Leak: Alarm, Keyed, -13.0 dB, 0.45 s;
    Warning: Alarm, Keyed, -17.0 dB, 0.9 s;
    Victory: Finale, Keyed, -14.0 dB, 3.0 s;
    Defeat: Finale, Keyed, -15.0 dB, 3.0 s;
    Miss: Notice, Loose, -21.0 dB, 0.28 s;
    Veteran: Notice, Keyed, -18.0 dB, 1.2 s;
    Build: Notice, Loose, -20.0 dB, 0.08 s;
    Wall: Notice, Loose, -22.0 dB, 0.2 s;
    Clearing: Notice, Loose, -20.0 dB, 0.4 s;
    Opening: Alarm, Loose, -17.0 dB, 2.0 s;
    Upgrade: Notice, Keyed, -20.0 dB, 0.15 s;
    Sell: Notice, Loose, -23.0 dB, 0.12 s;
    KnockOut: Notice, Loose, -19.0 dB, 0.4 s;
    Recovery: Notice, Keyed, -25.0 dB, 0.5 s;
    Crumble: Notice, Loose, -21.0 dB, 0.3 s;
    WaveStart: Notice, Keyed, -17.0 dB, 1.2 s;
    WaveCleared: Notice, Keyed, -19.0 dB, 1.2 s;
    Loot: Notice, Keyed, -23.0 dB, 0.3 s;
    Ward: Notice, Keyed, -20.0 dB, 0.4 s;
    Omen: Notice, Loose, -23.0 dB, 1.5 s;
    Blast: Notice, Loose, -18.0 dB, 0.35 s;
    Click: Notice, Loose, -30.0 dB, 0.03 s;
    Refused: Notice, Keyed, -23.0 dB, 0.18 s;
    Star: Notice, Keyed, -19.0 dB, 0.15 s;
    Ping: Notice, Keyed, -20.0 dB, 0.25 s;
    HeroFall: Alarm, Keyed, -16.0 dB, 1.5 s;
    HeroReturn: Notice, Keyed, -20.0 dB, 1.0 s;
    HeroLevel: Notice, Keyed, -18.0 dB, 1.2 s;
    Slam: Notice, Loose, -17.0 dB, 0.6 s;
    Throw: Notice, Loose, -20.0 dB, 0.4 s;
    Leap: Notice, Loose, -18.0 dB, 0.6 s;
    Order: Notice, Keyed, -26.0 dB, 0.15 s;
    Stage: Alarm, Loose, -16.0 dB, 1.5 s;
    Offer: Notice, Keyed, -18.0 dB, 2.0 s;
    Boon: Notice, Keyed, -18.0 dB, 1.0 s;
    Income: Notice, Keyed, -25.0 dB, 0.5 s;
    RuneTaken: Notice, Keyed, -23.0 dB, 0.3 s;
    Chain: Crowd, Loose, -28.0 dB, 0.2 s;
    Push: Crowd, Loose, -26.0 dB, 0.3 s;
    Pool: Crowd, Loose, -28.0 dB, 0.35 s;
    Mine: Crowd, Loose, -28.0 dB, 0.35 s;
    Clash: Crowd, Loose, -29.0 dB, 0.22 s;
    SoldierFall: Crowd, Loose, -25.0 dB, 0.4 s;
    Death: Crowd, Loose, -25.0 dB, 0.09 s;
    Reaction: Crowd, Loose, -24.0 dB, 0.25 s;
}

#[derive(Clone, Copy)]
pub(crate) struct Playback {
    pub(crate) priority: Priority,
    pub(crate) pitch_mode: PitchMode,
    pub(crate) loudness: Decibels,
    /// The least time, in seconds, from one playing to the next.
    pub(crate) gap: f32,
}

impl Playback {
    pub(crate) const HIT: Self =
        Self { priority: Priority::Crowd, pitch_mode: PitchMode::Loose, loudness: Decibels(-26.0), gap: 0.1 };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Priority {
    /// The din of a fight. It shares a few voices, and is dropped when they are taken.
    Crowd,
    /// It always has a voice.
    Notice,
    /// A notice that the crowd makes way for.
    Alarm,
    /// A notice that the crowd and the music make way for.
    Finale,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PitchMode {
    /// Its pitch and its place vary, so that repeats do not grate.
    Loose,
    /// It has notes, and follows the music's key.
    Keyed,
}
