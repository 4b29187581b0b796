//! A stable counting sort that keeps its memory.

/// Neighbours are mostly in one bucket, and each would wait for the count of the one before. So a long list is cut into so
/// many parts, which are counted in turn and each by itself.
const LANES: usize = 4;

#[derive(Default)]
pub(super) struct Buckets {
    /// What is to be sorted: each item's bucket, and the item.
    pub(super) keys: Vec<u32>,
    pub(super) items: Vec<u32>,
    /// Bucket `b` is `sorted[starts[b]..starts[b + 1]]`.
    starts: Vec<u32>,
    sorted: Vec<u32>,
    cursors: Vec<u32>,
}

impl Buckets {
    /// Sorts into so many buckets, and empties the lists.
    pub(super) fn sort(&mut self, buckets: usize) {
        if self.keys.len() > buckets * LANES {
            self.sort_in::<LANES>(buckets)
        } else {
            self.sort_in::<1>(buckets)
        }
        self.keys.clear();
        self.items.clear();
    }

    fn sort_in<const N: usize>(&mut self, buckets: usize) {
        // The filling goes into a bucket past the last.
        let length = self.keys.len().div_ceil(N);
        self.keys.resize(length * N, buckets as u32);
        self.items.resize(length * N, 0);
        self.sorted.resize(length * N, 0);
        self.cursors.clear();
        self.cursors.resize((buckets + 1) * N, 0);
        let (cursors, sorted) = (self.cursors.as_chunks_mut::<N>().0, &mut self.sorted[..]);
        let [keys, items] =
            [&self.keys, &self.items].map(|all| std::array::from_fn::<_, N, _>(|lane| &all[lane * length..][..length]));

        for place in 0..length {
            keys.iter().enumerate().for_each(|(lane, keys)| cursors[keys[place] as usize][lane] += 1);
        }
        let mut total = 0;
        for cursor in cursors.as_flattened_mut() {
            total += std::mem::replace(cursor, total);
        }
        self.starts.clear();
        self.starts.extend(cursors.iter().map(|lanes| lanes[0]));
        for place in 0..length {
            for (lane, (keys, items)) in keys.iter().zip(items).enumerate() {
                let cursor = &mut cursors[keys[place] as usize][lane];
                sorted[*cursor as usize] = items[place];
                *cursor += 1;
            }
        }
    }

    /// The items of the buckets from `first` to `last`.
    #[inline]
    pub(super) fn get(&self, first: usize, last: usize) -> &[u32] {
        &self.sorted[self.starts[first] as usize..self.starts[last + 1] as usize]
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn each_bucket_holds_its_items_in_their_order_however_many_there_are() {
        let (mut buckets, mut rng) = (Buckets::default(), Xoshiro256PlusPlus::seed_from_u64(1));
        for length in (0..70).chain((0..70).rev()) {
            let keys: Vec<u32> = (0..length).map(|_| rng.random_range(0..5)).collect();
            (buckets.keys, buckets.items) = (keys.clone(), (0..length).collect());
            buckets.sort(5);
            for bucket in 0..5 {
                let wanted: Vec<_> = (0..length).filter(|&item| keys[item as usize] == bucket).collect();
                assert_eq!(buckets.get(bucket as usize, bucket as usize), wanted);
            }
        }
    }
}
