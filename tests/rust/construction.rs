use proptest::prelude::*;
use turagapada::board::{Area, Samples};
use turagapada::tour::{Construction, check};
use turagapada::{Board, Square};

use crate::generated::{config, is_jump};

/// Whether a tour starts there, by the rules in `docs/algorithms.md`, written apart from the library's.
fn has_tour_from(board: &Board, start: Square) -> bool {
    let (short, long) = (board.rows().min(board.cols()), board.rows().max(board.cols()));
    let Square { row, col } = if board.rows() <= board.cols() { start } else { start.transposed() };
    let has_right_colour = board.square_count().is_multiple_of(2) || (row + col) % 2 == 0;
    has_right_colour
        && match (short, long) {
            (1, 1) => true,
            (1 | 2, _) | (3, 3 | 5 | 6) | (4, 4) => false,
            (3, 4) => col == 0 || col == 3,
            (3, 7) => (row, col) != (1, 3),
            (3, 8) => (row, col) != (1, 2) && (row, col) != (1, 5),
            (4, _) => row == 0 || row == 3,
            _ => true,
        }
}

/// Schwenk's theorem.
fn has_closed_tour(board: &Board) -> bool {
    let (short, long) = (board.rows().min(board.cols()), board.rows().max(board.cols()));
    board.square_count().is_multiple_of(2)
        && !matches!((short, long), (1 | 2 | 4, _) | (3, 4 | 6 | 8))
}

fn assert_is_built_if_it_exists(board: &Board, seed: u64, start: Square) {
    let (built, case) =
        (Construction::new(board, seed, start), format!("{board} from {start:?}, seed {seed}"));
    assert_eq!(built.is_ok(), has_tour_from(board, start), "{case}");
    if let Ok(tour) = built {
        let cells = tour.cells();
        assert_eq!(check(board, &cells), Ok(tour.is_closed()), "{case}");
        assert_eq!(
            (tour.is_closed(), board.square(cells[0])),
            (has_closed_tour(board), start),
            "{case}"
        );
    }
}

/// Long sides are cut into lengths below 32, so boards to 64 pose every puzzle of the curve in
/// every position, and thin boards to 48 every puzzle of the strip.
#[test]
fn every_block_has_a_solution() {
    for rows in 1..=64 {
        for cols in rows..=64 {
            let board = Board::new(rows, cols).unwrap();
            let starts = if has_closed_tour(&board) {
                1
            } else if cols <= 48 {
                usize::MAX
            } else {
                40
            };
            board
                .squares()
                .take(starts)
                .for_each(|start| assert_is_built_if_it_exists(&board, 0, start));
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
            has_tour_from(&board, start)
                .then(|| (board.clone(), Construction::new(&board, seed, start).unwrap()))
        },
    )
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn any_seed_gives_a_tour((board, tour) in tour_of((3..40u32, 3..150u32))) {
        assert_is_built_if_it_exists(&board, tour.recipe().seed, tour.recipe().start);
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
