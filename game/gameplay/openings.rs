//! Paths that open after the first wave, and the words that announce them.

use std::collections::BTreeSet;

use ninefold_content::{Map, Path, PathId, WaveNumber};
use ninefold_render::gates;
use ninefold_sim::World;

/// The paths that open with a wave. Those of the first are no news.
pub(crate) fn paths(wave: WaveNumber, map: &Map) -> impl Iterator<Item = &Path> {
    map.paths.iter().map(|(_, path)| path).filter(move |path| path.opens == wave && wave > WaveNumber::FIRST)
}

/// The waves with which any opens, in order.
pub(crate) fn waves(map: &Map) -> BTreeSet<WaveNumber> {
    map.paths.iter().map(|(_, path)| path.opens).filter(|&wave| wave > WaveNumber::FIRST).collect()
}

/// The wave with which a path opens, if that is after the next.
pub(crate) fn later(path: PathId, world: &World) -> Option<WaveNumber> {
    Some(world.level().map.paths[path].opens).filter(|&opens| world.next_wave().is_some_and(|next| opens > next))
}

/// "Gate B opens". Nothing, if no path opens with this wave.
pub(crate) fn words(wave: WaveNumber, map: &Map) -> Option<String> {
    let opening: Vec<_> = paths(wave, map).collect();
    let [path] = opening[..] else {
        return (!opening.is_empty()).then(|| format!("{} new paths open", opening.len()));
    };
    let (gate, who) = (path.points.first()?, if path.air { " to flyers" } else { "" });
    let is_new = map.paths.iter().all(|(_, other)| other.opens >= wave || other.points.first() != Some(gate));
    Some(match gates(map).into_iter().find(|(tile, _)| tile == gate) {
        Some((_, letter)) if is_new => format!("Gate {letter} opens{who}"),
        _ => format!("A new path opens{who}"),
    })
}
