//! Numbers that count layouts.

use std::ops::{Add, AddAssign, Mul};

/// A count is zero only if there is no layout at all, which is what makes a proof of it.
pub trait Weight:
    Copy + Add<Output = Self> + AddAssign + Mul<Output = Self> + From<f64> + Into<Wide>
{
    fn is_zero(self) -> bool;

    /// `self / whole`, where `whole` is not zero.
    fn share_of(self, whole: Self) -> f64;

    fn zero() -> Self {
        Self::from(0.0)
    }
}

/// `n` cells have at most 2^n layouts, so up to this many an `f64` cannot overflow.
pub const MAX_CELLS_FOR_F64: usize = 1000;

impl Weight for f64 {
    #[inline]
    fn is_zero(self) -> bool {
        self == 0.0
    }

    #[inline]
    fn share_of(self, whole: Self) -> f64 {
        self / whole
    }
}

/// A non-negative float that can neither overflow nor underflow: `digits * BASE^scale`.
#[derive(Clone, Copy, Debug)]
pub struct Wide {
    /// From 1 up to `BASE`, or 0 with the lowest scale.
    digits: f64,
    scale: i32,
}

/// 2^256.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

impl Wide {
    #[inline]
    fn new(mut digits: f64, mut scale: i32) -> Self {
        if digits == 0.0 {
            return Self {
                digits,
                scale: i32::MIN / 4,
            };
        }
        while digits >= BASE {
            (digits, scale) = (digits / BASE, scale + 1);
        }
        while digits < 1.0 {
            (digits, scale) = (digits * BASE, scale - 1);
        }
        Self { digits, scale }
    }

    /// The nearest `f64`, which may be infinite.
    pub fn value(self) -> f64 {
        self.share_of(Self::from(1.0))
    }
}

impl From<f64> for Wide {
    #[inline]
    fn from(value: f64) -> Self {
        Self::new(value, 0)
    }
}

impl Add for Wide {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let (high, low) = if self.scale >= other.scale {
            (self, other)
        } else {
            (other, self)
        };
        match high.scale - low.scale {
            0 => Self::new(high.digits + low.digits, high.scale),
            1 => Self::new(high.digits + low.digits / BASE, high.scale),
            _ => high,
        }
    }
}

impl AddAssign for Wide {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Wide {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.scale + other.scale)
    }
}

impl Weight for Wide {
    #[inline]
    fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    fn share_of(self, whole: Self) -> f64 {
        self.digits / whole.digits * BASE.powi(self.scale - whole.scale)
    }
}

/// The chance of a mine, from the weights of the layouts with and without it. Rounding never
/// turns it into 0 or 1, which are kept for proofs.
pub fn chance<W: Weight>(mine: W, safe: W) -> f64 {
    match (mine.is_zero(), safe.is_zero()) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => mine
            .share_of(mine + safe)
            .clamp(f64::MIN_POSITIVE, 1f64.next_down()),
    }
}

/// The ways to place `mines` in `cells`, for each number of mines in turn from the given one.
pub fn binomials<W: Weight>(cells: usize, mines: usize) -> impl Iterator<Item = W> {
    let factor =
        move |placed: usize| W::from(cells.saturating_sub(placed) as f64 / (placed + 1) as f64);
    let first = match cells.checked_sub(mines) {
        Some(safe) => (0..mines.min(safe)).fold(W::from(1.0), |ways, placed| ways * factor(placed)),
        None => W::zero(),
    };
    (mines..).scan(first, move |ways, placed| {
        Some(std::mem::replace(ways, *ways * factor(placed)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_never_makes_a_proof() {
        let (one, vast) = (
            Wide::from(1.0),
            binomials::<Wide>(60_000, 30_000).next().unwrap(),
        );
        assert!(chance(one, vast) > 0.0 && chance(vast, one) < 1.0);
        assert_eq!(
            (
                chance(Wide::zero(), vast),
                chance(vast, Wide::zero()),
                chance(vast, vast)
            ),
            (0.0, 1.0, 0.5)
        );
    }
}
