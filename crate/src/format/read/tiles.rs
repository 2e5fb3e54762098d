//! Cutting apart grids that stand above or beside each other with nothing between.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::numbering::step_count;
use super::table::Table;

/// No narrower board has a knight's tour.
const LEAST_SIDE: usize = 3;

/// A program may print its board before it begins, and again when it is full.
pub fn without_empty_board(table: Table<'_>) -> Table<'_> {
    let (half, cols) = (table.height() / 2, 0..table.width());
    let [above, below] = [0..half, half..table.height()].map(|rows| table.part(rows, cols.clone()));
    let is_full = || below.numbers_from(0).count() == half * cols.len();
    let is_empty = half >= LEAST_SIDE
        && above.size() == below.size()
        && above.numbers_from(1).next().is_none();
    if is_empty && is_full() { below } else { table }
}

/// The cut that makes steps of the most numbers, if it does so of three in four.
pub fn tiles_of<'a>(table: &Table<'a>) -> Vec<Table<'a>> {
    let table = table.without_margins();
    let (height, width) = (table.height(), table.width());
    if height.min(width) < LEAST_SIDE {
        return Vec::new();
    }
    let rows = |rows: Range<usize>| table.part(rows, 0..width);
    let cols = |cols: Range<usize>| table.part(0..height, cols);
    let count = table.numbers_from(1).filter(|&number| number == 2).count();
    let cuts = [
        equal_parts(height, count, rows),
        equal_parts(width, count, cols),
        up_to_repeats(height, rows),
        up_to_repeats(width, cols),
    ];
    let is_wide = |tile: &Table| tile.height().min(tile.width()) >= LEAST_SIDE;
    let steps = |tiles: &Vec<Table>| {
        tiles.iter().map(|tile| step_count(tile.numbers_from(1))).sum::<usize>()
    };
    let cuts = cuts.into_iter().filter(|tiles| tiles.len() > 1 && tiles.iter().all(is_wide));
    let best = cuts.rev().max_by_key(steps);
    best.filter(|tiles| 4 * steps(tiles) >= 3 * table.numbers_from(1).count()).unwrap_or_default()
}

fn equal_parts<'a>(
    length: usize,
    count: usize,
    part: impl Fn(Range<usize>) -> Table<'a>,
) -> Vec<Table<'a>> {
    let side =
        length.checked_div(count).filter(|&side| side >= LEAST_SIDE && side * count == length);
    side.map_or(Vec::new(), |side| (0..count).map(|at| part(at * side..(at + 1) * side)).collect())
}

/// A tile ends where it is whole and a number comes again, or where most of a line's do.
fn up_to_repeats<'a>(length: usize, part: impl Fn(Range<usize>) -> Table<'a>) -> Vec<Table<'a>> {
    let (mut tiles, mut start, mut met, mut largest) = (Vec::new(), 0, FxHashSet::default(), 0);
    for at in 0..length {
        let line = part(at..at + 1);
        let repeats = line.numbers_from(1).filter(|number| met.contains(number)).count();
        let is_whole = met.len() == largest as usize;
        if repeats > 0 && (is_whole || 2 * repeats > line.numbers_from(1).count()) {
            if at - start < LEAST_SIDE {
                return Vec::new();
            }
            tiles.push(part(start..at));
            (start, largest) = (at, 0);
            met.clear();
        }
        met.extend(line.numbers_from(1));
        largest = line.numbers_from(1).fold(largest, i32::max);
    }
    tiles.push(part(start..length));
    tiles
}
