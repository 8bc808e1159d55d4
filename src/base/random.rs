//! The one random generator, named so that a seed gives the same games on every platform.

use rand::SeedableRng;

pub type Random = rand::rngs::Xoshiro256PlusPlus;

pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// The generator for item `index` of a batch, so that the batch comes out the same on any number
/// of threads.
pub fn for_item(seed: u64, index: u64) -> Random {
    use rand::Rng;
    // Scrambling the seed first keeps the batches of neighbouring seeds from overlapping.
    seeded(seeded(seed).next_u64().wrapping_add(index))
}
