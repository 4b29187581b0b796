//! The order in which a level introduces, develops and combines its ideas.

/// A number is a tribe's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Beat {
    Opening,
    Introduce(usize),
    Develop(usize),
    /// Enemies of neither tribe.
    Interlude,
    Combine,
    Finale,
}

/// For one tribe or two.
pub(super) fn arc(waves: usize, tribes: usize) -> Vec<Beat> {
    let (second, combining) = (2 + waves / 7, waves - 1 - waves / 4);
    let beat = |wave: usize| match wave {
        0 => Beat::Opening,
        1 => Beat::Introduce(0),
        _ if wave + 1 == waves => Beat::Finale,
        _ if wave == second && tribes > 1 => Beat::Introduce(1),
        _ if wave >= combining && (wave - combining) % 3 == 2 => Beat::Develop(wave % tribes),
        _ if wave >= combining => Beat::Combine,
        _ if wave < second => [Beat::Interlude, Beat::Develop(0)][wave % 2],
        _ => [Beat::Interlude, Beat::Develop(0), Beat::Develop(tribes - 1)][(wave - second) % 3],
    };
    (0..waves).map(beat).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_tribe_is_introduced_before_it_is_developed_or_combined() {
        for (waves, tribes) in crate::WAVES.flat_map(|waves| [(waves as usize, 1), (waves as usize, 2)]) {
            let beats = arc(waves, tribes);
            let first = |beat| beats.iter().position(|&it| it == beat);
            for tribe in 0..tribes {
                let introduced = first(Beat::Introduce(tribe)).unwrap();
                assert!(first(Beat::Develop(tribe)).is_none_or(|wave| wave > introduced), "{beats:?}");
                assert!(first(Beat::Combine).unwrap() > introduced, "{beats:?}");
            }
            assert_eq!(beats.last(), Some(&Beat::Finale));
        }
    }
}
