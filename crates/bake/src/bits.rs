//! Bits into bytes.

/// Eight bits to a byte, from the lowest up. C has no empty arrays, so there is at least one.
pub(crate) fn to_bytes(bits: &[bool]) -> Vec<u8> {
    let byte = |bits: &[bool]| bits.iter().rfold(0, |byte, &bit| byte << 1 | u8::from(bit));
    let mut bytes: Vec<u8> = bits.chunks(8).map(byte).collect();
    bytes.resize(bytes.len().max(1), 0);
    bytes
}
