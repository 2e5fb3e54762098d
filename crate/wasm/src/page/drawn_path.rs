//! A path as the page holds it.

use serde::Serialize;
use tsify::Tsify;
use turagapada::board::{self, Board, Cell};
use turagapada::format::link::MOST_SPELT_SQUARES;
use turagapada::tour::{Construction, Recipe};
use turagapada::viewport::PathView;

use super::path_in_view::PathInView;
use crate::write::{Cells, Square};

record! {
    /// A sequence of squares, spelt out or named by a recipe.
    pub struct PathOrRecipe {
        #[tsify(type = "Cells")]
        pub path: Option<Vec<Cell>>,
        pub recipe: Option<Recipe>,
    }
}

impl PathOrRecipe {
    /// For a board that is small enough to write a recipe out.
    pub fn cells(self, board: &Board) -> turagapada::Result<Vec<Cell>> {
        let constructed =
            self.recipe.map(|recipe| Construction::from_recipe(board, recipe)).transpose()?;
        Ok(constructed.map(|tour| tour.cells()).or(self.path).unwrap_or_default())
    }
}

/// A sequence of at least one square, ready to draw.
#[derive(Serialize, Tsify)]
pub struct DrawnPath {
    #[tsify(type = "PathOrRecipe")]
    trail: WrittenPath,
    length: u64,
    closed: bool,
    first: Square,
    last: Square,
    overview: PathInView,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum WrittenPath {
    Path(Cells),
    Recipe(String),
}

impl DrawnPath {
    /// As far as the cells stay within the board's rectangle.
    pub fn listed(board: &Board, cells: &[Cell], closed: bool) -> Option<Self> {
        let inside =
            cells.iter().take_while(|&&cell| u64::from(cell) < board.area().size()).count();
        let drawn = &cells[..inside];
        Some(Self {
            first: board.square(*drawn.first()?).into(),
            last: board.square(*drawn.last()?).into(),
            trail: WrittenPath::Path(cells.into()),
            length: inside as u64,
            closed,
            overview: PathInView::overview(board, &PathView::Listed(drawn)),
        })
    }

    /// Its trail is the whole path, but only the `sound` squares before a fault are drawn.
    pub fn faulty(board: &Board, cells: &[Cell], sound: usize) -> Option<Self> {
        let drawn = Self::listed(board, &cells[..sound.max(1).min(cells.len())], false)?;
        Some(Self { trail: WrittenPath::Path(cells.into()), ..drawn })
    }

    /// A walk that leaves most squares out, and is drawn as lines however large its board.
    pub fn over(board: &Board, squares: &[board::Square]) -> Option<Self> {
        let cells: Vec<Cell> = squares.iter().map(|&square| board.cell(square)).collect();
        let overview = PathInView::lines(board, &PathView::Listed(&cells), board.area());
        Some(Self { overview, ..Self::listed(board, &cells, false)? })
    }

    pub fn constructed(board: &Board, tour: &Construction) -> Option<Self> {
        if tour.length() <= MOST_SPELT_SQUARES as u64 {
            return Self::listed(board, &tour.cells(), tour.is_closed());
        }
        Some(Self {
            trail: WrittenPath::Recipe(tour.recipe().to_string()),
            length: tour.length(),
            closed: tour.is_closed(),
            first: tour.square_at(0).into(),
            last: tour.square_at(tour.length() - 1).into(),
            overview: PathInView::overview(board, &PathView::Constructed(tour)),
        })
    }
}
