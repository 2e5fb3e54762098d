use proptest::prelude::*;
use turagapada::board::{Area, Samples};
use turagapada::tour::{Construction, check};
use turagapada::{Board, Square};

use crate::generated::{config, is_jump};

fn assert_is_tour(board: &Board, seed: u64, start: Square) -> bool {
    let Ok(tour) = Construction::new(board, seed, start) else { return false };
    let cells = tour.cells();
    assert_eq!(check(board, &cells), Ok(tour.is_closed()), "{board} from {start:?}, seed {seed}");
    assert_eq!(board.square(cells[0]), start);
    true
}

/// Long sides are cut into lengths below 32, so boards to 64 pose every puzzle of the curve in
/// every position, and thin boards to 48 every puzzle of the strip.
#[test]
fn every_block_has_a_solution() {
    for rows in 1..=64 {
        for cols in rows..=64 {
            let board = Board::new(rows, cols).unwrap();
            let is_closed =
                Construction::new(&board, 0, Square::new(0, 0)).is_ok_and(|tour| tour.is_closed());
            let starts = if is_closed {
                1
            } else if cols <= 48 {
                usize::MAX
            } else {
                40
            };
            board.squares().take(starts).for_each(|start| _ = assert_is_tour(&board, 0, start));
        }
    }
}

#[test]
fn even_square_boards_have_half_turn_symmetry() {
    for side in (6..=70).step_by(2) {
        let cells = Construction::new(&Board::new(side, side).unwrap(), 0, Square::new(0, 0))
            .unwrap()
            .cells();
        let (first, second) = cells.split_at(cells.len() / 2);
        assert!(first.iter().zip(second).all(|(a, b)| a + b == side * side - 1), "{side}×{side}");
    }
}

fn tour_of(
    sides: impl Strategy<Value = (u32, u32)>,
) -> impl Strategy<Value = (Board, Construction)> {
    (sides, any::<bool>(), 0..1u64 << 53, any::<(u32, u32)>()).prop_filter_map(
        "no tour from there",
        |((a, b), turned, seed, (row, col))| {
            let board = if turned { Board::new(b, a) } else { Board::new(a, b) }.unwrap();
            let start = Square::new(row % board.rows(), col % board.cols());
            Some((board.clone(), Construction::new(&board, seed, start).ok()?))
        },
    )
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn any_seed_gives_a_tour((board, tour) in tour_of((3..40u32, 3..150u32))) {
        prop_assert!(assert_is_tour(&board, tour.recipe().seed, tour.recipe().start));
    }

    #[test]
    fn look_ups_agree_with_the_written_tour((board, tour) in tour_of((3..30u32, 3..60u32)), stride in 1..5u32) {
        let cells = tour.cells();
        for (step, &cell) in cells.iter().enumerate().step_by(7) {
            prop_assert_eq!(tour.square_at(step as u64), board.square(cell));
            prop_assert_eq!(tour.step_of(board.square(cell)), step as u64);
        }
        let samples = Samples::covering(Area::spanning(Square::new(1, 2), Square::new(board.rows() - 1, board.cols() - 1)), stride);
        for (index, step) in (0..).zip(tour.steps_in(samples, 0)) {
            let square = Square::new(1 + index / samples.cols * stride, 2 + index % samples.cols * stride);
            prop_assert_eq!(cells[step as usize], board.cell(square));
        }
    }

    #[test]
    fn vast_tours_hold_together(
        (board, tour) in tour_of((prop_oneof![5..30u32, 5..=1_000_000u32], 5..=1_000_000u32)),
        somewhere: u64,
    ) {
        // Around the start, where an open tour changes its seams, and across several blocks elsewhere.
        let length = tour.length();
        for step in (length - 20..length + 130).chain(somewhere % length..somewhere % length + 130).map(|step| step % length) {
            let square = tour.square_at(step);
            prop_assert_eq!(tour.step_of(square), step);
            prop_assert!(board.has(square));
            if step + 1 < length || tour.is_closed() {
                prop_assert!(is_jump(&board, square, tour.square_at((step + 1) % length)));
            }
        }
    }
}
