//! [`Lanes`] for AVX2 and AVX-512.
//!
//! The two types are private, and [`kernel`] names each only after the processor has been seen to
//! have its instructions. That is what makes every intrinsic below safe to call.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::lanes::{Lanes, Row};
use super::{Instructions, Kernel, sized};
use crate::context::Context;

pub fn has(instructions: Instructions) -> bool {
    let avx2 = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt");
    match instructions {
        Instructions::Portable => true,
        Instructions::Avx2 => avx2,
        Instructions::Avx512 => {
            avx2 && is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vl")
        }
    }
}

/// The kernel for the context's instructions, if this processor has them.
pub fn kernel<'a>(context: &'a Context) -> Option<Box<dyn Kernel + 'a>> {
    match context.instructions {
        Instructions::Avx2 if has(Instructions::Avx2) => Some(sized::<Avx2>(context)),
        Instructions::Avx512 if has(Instructions::Avx512) => Some(sized::<Avx512>(context)),
        _ => None,
    }
}

macro_rules! methods {
    ($($name:ident($($argument:tt)*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $name($($argument)*) -> $result {
            // SAFETY: the processor has the instructions (see the top of this file), and the
            // transmutes are between plain bytes of one size.
            unsafe { $body }
        }
    )*};
}

/// The set bits of each nibble, in every 16 lanes.
const NIBBLE_ONES: Row = {
    let (mut row, mut lane) = (Row::ZERO, 0);
    while lane < row.0.len() {
        row.0[lane] = (lane % 16).count_ones() as u8;
        lane += 1;
    }
    row
};

#[derive(Clone, Copy)]
struct Avx512(__m512i);

impl Lanes for Avx512 {
    #[inline(always)]
    fn run<R>(work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx512bw,avx512vl,bmi1,bmi2,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: see the top of this file.
        unsafe { enabled(work) }
    }

    methods! {
        load(row: &Row) -> Self = transmute::<Row, Self>(*row);
        store(self) -> Row = transmute::<Self, Row>(self);
        repeat(bytes: u32) -> Self = Self(_mm512_set1_epi32(bytes as i32));
        splat(byte: u8) -> Self = Self(_mm512_set1_epi8(byte as i8));
        add(self, b: Self) -> Self = Self(_mm512_add_epi8(self.0, b.0));
        sub(self, b: Self) -> Self = Self(_mm512_sub_epi8(self.0, b.0));
        saturating_add(self, b: Self) -> Self = Self(_mm512_adds_epu8(self.0, b.0));
        saturating_sub(self, b: Self) -> Self = Self(_mm512_subs_epu8(self.0, b.0));
        min(self, b: Self) -> Self = Self(_mm512_min_epu8(self.0, b.0));
        max(self, b: Self) -> Self = Self(_mm512_max_epu8(self.0, b.0));
        or(self, b: Self) -> Self = Self(_mm512_or_si512(self.0, b.0));
        count_equal(self, a: Self, b: Self) -> Self =
            Self(_mm512_mask_add_epi8(self.0, a.equal(b), self.0, _mm512_set1_epi8(1)));
        double_if_equal(self, a: Self, b: Self) -> Self =
            Self(_mm512_mask_add_epi8(self.0, a.equal(b), self.0, self.0));
        count_ones(self) -> Self = {
            let (table, nibble) = (Self::load(&NIBBLE_ONES).0, _mm512_set1_epi8(15));
            let low = _mm512_and_si512(self.0, nibble);
            let high = _mm512_and_si512(_mm512_srli_epi16(self.0, 4), nibble);
            Self(_mm512_shuffle_epi8(table, low)).add(Self(_mm512_shuffle_epi8(table, high)))
        };
        equal(self, b: Self) -> u64 = _mm512_cmpeq_epi8_mask(self.0, b.0);
    }
}

#[derive(Clone, Copy)]
#[repr(C)]
struct Avx2(__m256i, __m256i);

macro_rules! by_half {
    ($intrinsic:ident, $a:expr, $b:expr) => {{
        let (a, b) = ($a, $b);
        Avx2($intrinsic(a.0, b.0), $intrinsic(a.1, b.1))
    }};
}

impl Lanes for Avx2 {
    #[inline(always)]
    fn run<R>(work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: see the top of this file.
        unsafe { enabled(work) }
    }

    methods! {
        load(row: &Row) -> Self = transmute::<Row, Self>(*row);
        store(self) -> Row = transmute::<Self, Row>(self);
        repeat(bytes: u32) -> Self =
            Self(_mm256_set1_epi32(bytes as i32), _mm256_set1_epi32(bytes as i32));
        add(self, b: Self) -> Self = by_half!(_mm256_add_epi8, self, b);
        sub(self, b: Self) -> Self = by_half!(_mm256_sub_epi8, self, b);
        saturating_add(self, b: Self) -> Self = by_half!(_mm256_adds_epu8, self, b);
        saturating_sub(self, b: Self) -> Self = by_half!(_mm256_subs_epu8, self, b);
        min(self, b: Self) -> Self = by_half!(_mm256_min_epu8, self, b);
        max(self, b: Self) -> Self = by_half!(_mm256_max_epu8, self, b);
        or(self, b: Self) -> Self = by_half!(_mm256_or_si256, self, b);
        count_equal(self, a: Self, b: Self) -> Self = self.sub(by_half!(_mm256_cmpeq_epi8, a, b));
        double_if_equal(self, a: Self, b: Self) -> Self =
            self.add(by_half!(_mm256_and_si256, self, by_half!(_mm256_cmpeq_epi8, a, b)));
        count_ones(self) -> Self = {
            let (table, nibble) = (Self::load(&NIBBLE_ONES), Self::splat(15));
            let shifted = Self(_mm256_srli_epi16(self.0, 4), _mm256_srli_epi16(self.1, 4));
            let low = by_half!(_mm256_and_si256, self, nibble);
            let high = by_half!(_mm256_and_si256, shifted, nibble);
            by_half!(_mm256_shuffle_epi8, table, low).add(by_half!(_mm256_shuffle_epi8, table, high))
        };
        equal(self, b: Self) -> u64 = {
            let equal = by_half!(_mm256_cmpeq_epi8, self, b);
            let (low, high) = (_mm256_movemask_epi8(equal.0), _mm256_movemask_epi8(equal.1));
            u64::from(low as u32) | u64::from(high as u32) << 32
        };
    }
}
