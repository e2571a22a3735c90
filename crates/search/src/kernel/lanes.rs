//! Vectors of 64 bytes: the few operations that the kernels use, and their portable form.

use wide::u8x16;

/// The bytes in a vector.
pub const LANES: usize = 64;

/// A vector in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Row(pub [u8; LANES]);

impl Row {
    pub const ZERO: Row = Row([0; LANES]);
}

/// A vector in registers. A mask has a bit for each lane.
pub trait Lanes: Copy + Send + 'static {
    /// Calls `work` compiled for this instruction set. All that it calls must be inlined.
    fn run<R>(work: impl FnOnce() -> R) -> R;

    fn load(row: &Row) -> Self;
    fn store(self) -> Row;
    /// Repeats four bytes, which unlike one byte costs only a load.
    fn repeat(bytes: u32) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn saturating_add(self, other: Self) -> Self;
    fn saturating_sub(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    /// Adds 1 where `a` equals `b`.
    fn count_equal(self, a: Self, b: Self) -> Self;
    /// Doubles where `a` equals `b`.
    fn double_if_equal(self, a: Self, b: Self) -> Self;
    /// The set bits of each lane.
    fn count_ones(self) -> Self;
    fn equal(self, other: Self) -> u64;

    #[inline(always)]
    fn splat(byte: u8) -> Self {
        Self::repeat(u32::from(byte) * 0x0101_0101)
    }

    /// The lanes that hold at least `least`.
    #[inline(always)]
    fn at_least(self, least: u32) -> u64 {
        match u8::try_from(least) {
            Ok(least) => self.max(Self::splat(least)).equal(self),
            Err(_) => 0,
        }
    }

    #[inline(always)]
    fn greatest(self) -> u8 {
        let mut most = 0;
        for byte in self.store().0 {
            most = byte.max(most);
        }
        most
    }
}

/// The set bits of a mask, lowest first.
pub struct Ones(pub u64);

impl Iterator for Ones {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let lane = (self.0 != 0).then_some(self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        lane
    }
}

/// Four 16-byte vectors: NEON, SSE2 or WebAssembly SIMD where the target has them, else plain bytes.
#[derive(Clone, Copy)]
pub struct Portable([u8x16; 4]);

macro_rules! by_quarter {
    ($($name:ident($($other:ident),*) => |$own:ident| $body:expr;)*) => {$(
        #[inline(always)]
        fn $name(mut self, $($other: Self),*) -> Self {
            for quarter in 0..4 {
                let $own = self.0[quarter];
                $(let $other = $other.0[quarter];)*
                self.0[quarter] = $body;
            }
            self
        }
    )*};
}

impl Lanes for Portable {
    #[inline(always)]
    fn run<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn load(row: &Row) -> Self {
        Portable(wide::bytemuck::cast(row.0))
    }

    #[inline(always)]
    fn store(self) -> Row {
        Row(wide::bytemuck::cast(self.0))
    }

    #[inline(always)]
    fn repeat(bytes: u32) -> Self {
        Portable(wide::bytemuck::cast([bytes; 16]))
    }

    by_quarter! {
        add(b) => |a| a + b;
        sub(b) => |a| a - b;
        saturating_add(b) => |a| a.saturating_add(b);
        saturating_sub(b) => |a| a.saturating_sub(b);
        min(b) => |a| a.min(b);
        max(b) => |a| a.max(b);
        or(b) => |a| a | b;
        count_equal(a, b) => |count| count - a.simd_eq(b);
        double_if_equal(a, b) => |bit| bit + (bit & a.simd_eq(b));
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        let mut row = self.store();
        for byte in &mut row.0 {
            *byte = byte.count_ones() as u8;
        }
        Self::load(&row)
    }

    #[inline(always)]
    fn equal(self, other: Self) -> u64 {
        let mut mask = 0;
        for quarter in 0..4 {
            let equal = self.0[quarter].simd_eq(other.0[quarter]);
            mask |= u64::from(equal.to_bitmask()) << (16 * quarter);
        }
        mask
    }
}
