//! The macro by which a type says what of it is hashed.

/// Implements [`Hashed`](super::Hashed). Every field and every variant must be named, or it does not compile.
///
/// ```text
/// hashed! {
///     struct Hazard as "hazard" {
///         always { blast, at, owner by hash_owner }
///         added { bounces }
///         derived { reach }
///     }
/// }
/// hashed!(enum Mechanism as "mechanism" { Pulse = 0, Shot { flight } added { pierces } = 1, Aura(radius) = 2 });
/// hashed!(struct Serial(_));
/// ```
///
/// The text after `as` is part of the name of each added field, so that the type can be renamed. `by` names a function that
/// hashes the field in place of its own implementation.
macro_rules! hashed {
    (struct $type:ident(_)) => {
        $crate::hash::hashed!(@impl $type, |value, hasher| {
            let Self(inner) = value;
            inner.hash_into(hasher);
        });
    };
    (struct $type:ident as $name:literal {
        always { $($field:ident $(by $function:ident)?),+ $(,)? }
        $(added { $($added:ident),+ $(,)? })?
        $(derived { $($derived:ident),+ $(,)? })?
    }) => {
        $crate::hash::hashed!(@impl $type, |value, hasher| {
            let Self { $($field,)+ $($($added,)+)? $($($derived: _,)+)? } = value;
            $($crate::hash::hashed!(@field hasher, $field $(by $function)?);)+
            $($(hasher.added(concat!($name, ".", stringify!($added)), $added);)+)?
        });
    };
    (enum $type:ident as $name:literal {
        $($variant:ident $(($inner:ident))? $({ $($field:ident),+ })? $(added { $($added:ident),+ })? = $number:literal),+ $(,)?
    }) => {
        $crate::hash::hashed!(@impl $type, |value, hasher| {
            // As discriminants, two equal numbers do not compile.
            enum Number {
                $($variant = $number,)+
            }
            match value {$(
                Self::$variant { $(0: $inner,)? $($($field,)+)? $($($added,)+)? } => {
                    (Number::$variant as u32).hash_into(hasher);
                    $($inner.hash_into(hasher);)?
                    $($($field.hash_into(hasher);)+)?
                    $($(hasher.added(concat!($name, ".", stringify!($added)), $added);)+)?
                }
            )+}
        });
    };
    (@field $hasher:ident, $field:ident) => {
        $field.hash_into($hasher)
    };
    (@field $hasher:ident, $field:ident by $function:ident) => {
        $function($field, $hasher)
    };
    (@impl $type:ident, |$value:ident, $hasher:ident| $body:block) => {
        impl $crate::hash::Hashed for $type {
            #[inline]
            fn hash_into(&self, $hasher: &mut $crate::hash::StateHasher) {
                let $value = self;
                $body
            }
        }
    };
}

pub(crate) use hashed;
