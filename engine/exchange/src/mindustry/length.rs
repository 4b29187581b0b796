//! How many waves a list is expanded to, unless the designer says.

use ninefold_content::limits;

use super::group::Group;

/// How far a group with no end is followed at least.
const OPEN_WAVES: usize = 50;
/// So many of the longest groups still fit a level's limits on values and bytes.
const MOST_GROUPS: usize = 90_000;

/// Up to the last end, and then on until every group has appeared, or as many as keep the level within its limits.
pub(super) fn usual_length(groups: &[Group<'_>]) -> usize {
    let ends = groups.iter().map(|group| group.end.map_or(OPEN_WAVES, |end| (end + 1).max(0) as usize));
    let least = ends.max().unwrap_or(0);
    let firsts = groups.iter().filter_map(Group::first_wave).map(|wave| wave + 1);
    let mut longer: Vec<_> = firsts.filter(|&length| length > least).collect();
    longer.sort_unstable();
    longer.dedup();
    let fitting = longer.partition_point(|&length| fits(groups, length));
    longer[..fitting].last().copied().unwrap_or(least)
}

fn fits(groups: &[Group<'_>], length: usize) -> bool {
    let mut enemies = 0_u64;
    groups.iter().flat_map(|group| group.appearances(length)).enumerate().all(|(made, appearance)| {
        enemies = enemies.saturating_add(appearance.count);
        made < MOST_GROUPS
            && enemies <= limits::LEVEL_ENEMIES
            && appearance.count <= limits::GROUP_ENEMIES.into()
            && appearance.shield <= limits::POINTS.into()
    })
}
