//! Turning values into a hash. Numbers, options and lists are written in postcard's encoding.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use postcard::ser_flavors::Flavor;
use serde::Serialize;
use smallvec::{Array, SmallVec};
use xxhash_rust::xxh64::{Xxh64, xxh64};

/// A part of the state. Implement it with [`hashed!`](super::hashed).
pub(crate) trait Hashed {
    fn hash_into(&self, hasher: &mut StateHasher);
}

pub(crate) struct StateHasher {
    values: postcard::Serializer<Buffer>,
    /// The name of each added field in use, and where it is among the values. With these, the values can be read in only
    /// one way, so no two states are written alike.
    names: Option<Xxh64>,
}

pub(super) fn digest(value: &impl Hashed) -> u64 {
    let output = Buffer { hasher: Xxh64::new(0), flushed: 0, pending: [0; PENDING], filled: 0 };
    let mut hasher = StateHasher { values: postcard::Serializer { output }, names: None };
    value.hash_into(&mut hasher);
    // The buffer never fails.
    let values = hasher.values.output.finalize().unwrap_or_default();
    hasher.names.map_or(values, |names| xxh64(&values.to_le_bytes(), names.digest()))
}

impl StateHasher {
    /// A field that was added after its type's release. While it has its default, it leaves no trace.
    #[inline]
    pub(crate) fn added<T: Hashed + Default + PartialEq>(&mut self, name: &str, value: &T) {
        if *value != T::default() {
            let (position, names) = (self.values.output.position(), self.names.get_or_insert_default());
            names.update(&position.to_le_bytes());
            names.update(&(name.len() as u64).to_le_bytes());
            names.update(name.as_bytes());
            value.hash_into(self);
        }
    }

    #[inline]
    pub(crate) fn list(&mut self, items: impl ExactSizeIterator<Item = impl Hashed>) {
        items.len().hash_into(self);
        items.for_each(|item| item.hash_into(self));
    }

    /// Only for what can never gain a field, such as a number.
    #[inline]
    pub(super) fn scalar(&mut self, value: &(impl Serialize + ?Sized)) {
        // Encoding fails only for a sequence of unknown length or a full buffer, and there is neither.
        let _ = value.serialize(&mut self.values);
    }
}

/// The encoding comes a byte or two at a time, and XXH64 is several times faster when it is fed more.
const PENDING: usize = 1_024;

struct Buffer {
    hasher: Xxh64,
    flushed: u64,
    pending: [u8; PENDING],
    filled: usize,
}

impl Buffer {
    fn position(&self) -> u64 {
        self.flushed + self.filled as u64
    }
}

impl Flavor for Buffer {
    type Output = u64;

    #[inline]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        if self.filled >= PENDING {
            self.hasher.update(&self.pending);
            (self.flushed, self.filled) = (self.position(), 0);
        }
        self.pending[self.filled] = byte;
        self.filled += 1;
        Ok(())
    }

    fn finalize(mut self) -> postcard::Result<u64> {
        self.hasher.update(&self.pending[..self.filled]);
        Ok(self.hasher.digest())
    }
}

macro_rules! scalars {
    ($($type:ty),+ $(,)?) => {$(
        impl Hashed for $type {
            #[inline]
            fn hash_into(&self, hasher: &mut StateHasher) {
                hasher.scalar(self);
            }
        }
    )+};
}
pub(super) use scalars;

scalars!(bool, u8, u32, u64, usize, i32, str);

macro_rules! tuple {
    ($($index:tt $item:ident),+) => {
        impl<$($item: Hashed),+> Hashed for ($($item,)+) {
            #[inline]
            fn hash_into(&self, hasher: &mut StateHasher) {
                $(self.$index.hash_into(hasher);)+
            }
        }
    };
}

tuple!(0 A, 1 B);
tuple!(0 A, 1 B, 2 C, 3 D);

macro_rules! pointers {
    ($($type:ty),+) => {$(
        impl<T: Hashed + ?Sized> Hashed for $type {
            #[inline]
            fn hash_into(&self, hasher: &mut StateHasher) {
                T::hash_into(self, hasher);
            }
        }
    )+};
}

pointers!(&T, Box<T>, Arc<T>);

/// Arrays in general are left out on purpose: one that grew with an enum would change every hash.
impl<T: Hashed> Hashed for [T; 2] {
    #[inline]
    fn hash_into(&self, hasher: &mut StateHasher) {
        self.iter().for_each(|item| item.hash_into(hasher));
    }
}

impl<T: Hashed> Hashed for Option<T> {
    #[inline]
    fn hash_into(&self, hasher: &mut StateHasher) {
        self.is_some().hash_into(hasher);
        if let Some(value) = self {
            value.hash_into(hasher);
        }
    }
}

macro_rules! lists {
    ($([$($generics:tt)+] $type:ty),+ $(,)?) => {$(
        impl<$($generics)+> Hashed for $type {
            #[inline]
            fn hash_into(&self, hasher: &mut StateHasher) {
                hasher.list(self.iter());
            }
        }
    )+};
}

lists!(
    [T: Hashed] std::collections::BTreeSet<T>,
    [T: Hashed] Vec<T>,
    [T: Hashed] VecDeque<T>,
    [A: Array<Item: Hashed>] SmallVec<A>,
    [K: Hashed, V: Hashed] BTreeMap<K, V>,
);
