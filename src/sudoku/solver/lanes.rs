//! The vector operations that the solver needs.

use std::ops::{Add, BitAnd, BitOr, BitXor};

/// Sixteen numbers of 16 bits, worked on side by side. Lane `4 * band + stack` belongs to the box
/// in that band and stack; the seven lanes that belong to no box hold 0.
///
/// A comparison gives a mask: all ones in the lanes where it holds, and 0 in the others. Addition
/// wraps.
///
/// Every function that is generic over this trait is `#[inline(always)]`, and uses loops in place
/// of closures: only code that ends up inside the AVX2 entry point is compiled for AVX2.
pub trait Lanes:
    Copy + Add<Output = Self> + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    fn from_array(lanes: [u16; 16]) -> Self;

    fn to_array(self) -> [u16; 16];

    /// `self & !other`.
    fn without(self, other: Self) -> Self;

    /// The mask of the lanes that hold 0.
    fn zeros(self) -> Self;

    fn max(self, other: Self) -> Self;

    fn min(self, other: Self) -> Self;

    /// Whether any lane is not 0.
    fn any(self) -> bool;

    /// The first lane that holds the greatest number, and that number.
    fn greatest(self) -> (usize, u16);

    /// Gives each box the lanes of the other two boxes of its band.
    fn others_in_band(self) -> [Self; 2];

    /// Gives each box the lanes of the other two boxes of its stack.
    fn others_in_stack(self) -> [Self; 2];

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self::from_array([value; 16])
    }

    #[inline(always)]
    fn without_lowest_bit(self) -> Self {
        self & (self + Self::splat(u16::MAX))
    }
}
