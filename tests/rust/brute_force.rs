//! Every path of a small board, by plain recursion: the twin of every solver.

use turagapada::graph::Ends;
use turagapada::{Board, Square};

use crate::generated::is_jump;

/// Calls `visit` with every path from every square.
pub fn each_path(board: &Board, visit: &mut impl FnMut(&[Square])) {
    fn extend(
        all: &[Square],
        near: &[u32],
        visited: u32,
        last: usize,
        path: &mut Vec<Square>,
        visit: &mut impl FnMut(&[Square]),
    ) {
        path.push(all[last]);
        visit(path);
        let mut untried = near[last] & !visited;
        while untried != 0 {
            let next = untried.trailing_zeros() as usize;
            untried -= 1 << next;
            extend(all, near, visited | 1 << next, next, path, visit);
        }
        path.pop();
    }
    let all: Vec<Square> = board.squares().collect();
    let near: Vec<u32> = all
        .iter()
        .map(|&a| (0..all.len()).map(|b| u32::from(is_jump(board, a, all[b])) << b).sum())
        .collect();
    (0..all.len()).for_each(|first| extend(&all, &near, 1 << first, first, &mut Vec::new(), visit));
}

pub fn has_ends(board: &Board, path: &[Square], ends: Ends<Square>) -> bool {
    let (first, last) = (path[0], path[path.len() - 1]);
    ends.start.is_none_or(|start| start == first)
        && ends.end.is_none_or(|end| end == last)
        && (!ends.closed || (path.len() > 2 && is_jump(board, first, last)))
}

pub fn is_path(board: &Board, path: &[Square]) -> bool {
    path.iter()
        .enumerate()
        .all(|(index, square)| board.has(*square) && !path[..index].contains(square))
        && path.windows(2).all(|pair| is_jump(board, pair[0], pair[1]))
}

/// Closed or not, with and without each end.
pub fn every_way(start: Square, end: Square) -> Vec<Ends<Square>> {
    (0..8)
        .map(|way| Ends {
            closed: way & 1 > 0,
            start: (way & 2 > 0).then_some(start),
            end: (way & 4 > 0).then_some(end),
        })
        .collect()
}
