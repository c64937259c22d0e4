//! Arithmetic on runs of bytes, sixteen at a time, which is quick even in a build for testing.

use wide::u8x16;

const LANES: usize = 16;

/// `combine` of the bytes at each place of the `runs`, as far as the shortest goes.
pub(super) fn bytewise<const N: usize>(
    runs: [&[u8]; N],
    combine: impl Fn([u8x16; N]) -> u8x16,
) -> Vec<u8> {
    let length = runs.iter().map(|run| run.len()).min().unwrap_or(0);
    let mut combined = vec![0; length];
    let (blocks, rest) = combined.as_chunks_mut::<LANES>();
    let whole = runs.map(|run| run.as_chunks::<LANES>().0);
    for (at, block) in blocks.iter_mut().enumerate() {
        *block = combine(whole.map(|run| u8x16::from_array(run[at]))).to_array();
    }
    for (at, byte) in (length - rest.len()..).zip(rest) {
        *byte = combine(runs.map(|run| u8x16::splat(run[at]))).to_array()[0];
    }
    combined
}

#[test]
fn every_length_gives_what_one_byte_at_a_time_does() {
    let mut random = fastrand::Rng::with_seed(1);
    let bytes = Vec::from_iter((0..60).map(|_| random.u8(..)));
    for start in 0..=bytes.len() {
        let expected = bytes.iter().zip(&bytes[start..]).map(|(a, b)| *a.max(b));
        assert_eq!(
            bytewise([&bytes, &bytes[start..]], |[a, b]| a.max(b)),
            Vec::from_iter(expected)
        );
    }
}
