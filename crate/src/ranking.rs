//! Putting small numbers in order of a key.

/// Sorts by rising key, and by the items themselves in a tie. Every kind of thing sorted costs the
/// page's first load its own copy of the sorting code, so these all go through one.
pub fn rank(items: &mut [u32], mut key: impl FnMut(u32) -> usize) {
    let mut keyed: Vec<u64> =
        items.iter().map(|&item| (key(item) as u64) << 32 | u64::from(item)).collect();
    keyed.sort_unstable();
    items.iter_mut().zip(keyed).for_each(|(item, keyed)| *item = keyed as u32);
}
