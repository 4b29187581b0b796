//! Variety that must not flicker from frame to frame, or change when something is painted again.

/// A steady number from 0 to 1 for a seed.
pub(crate) fn noise(seed: u64, salt: u64) -> f32 {
    let mixed = seed.wrapping_add(salt.wrapping_mul(0x632B_E59B_D9B4_E019)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 40) as f32 / (1 << 24) as f32
}
