//! Reading the perfect-hash maps, whose keys are all `u32`.

use oddsmith_rules::penney::Pattern;

/// The value for `key`, at the cost of one hash.
#[inline]
pub(crate) fn get<V>(map: &'static phf::Map<u32, V>, key: u32) -> Option<&'static V> {
    // `phf` divides by the length. This check lets the compiler drop the panic for zero.
    if map.is_empty() { None } else { map.get(&key) }
}

/// The value for one pattern.
#[inline]
pub(crate) fn pattern<V>(map: &'static phf::Map<u32, V>, pattern: Pattern) -> Option<&'static V> {
    get(map, pattern.key().try_into().ok()?)
}

/// The value for two patterns, whose keys are the halves of the map's key.
#[inline]
pub(crate) fn pair<V>(
    map: &'static phf::Map<u32, V>,
    first: Pattern,
    second: Pattern,
) -> Option<&'static V> {
    let half = |pattern: Pattern| u16::try_from(pattern.key()).ok().map(u32::from);
    get(map, half(first)? << 16 | half(second)?)
}
