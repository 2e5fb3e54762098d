//! Verse mode: what lies on each square and what the path reads, and composing by either.

use serde::Serialize;
use tsify::Tsify;
use turagapada::Result;
use turagapada::board::{Board, Cell};
use turagapada::history;
use turagapada::proof::Group;
use turagapada::tour::check;
use turagapada::verse::{
    self, MAX_VERSE_SQUARES, Pair, Script, Syllable, Writing, require_fit, somesvara,
};
use wasm_bindgen::prelude::*;

use crate::error::JsResult;
use crate::package::verse::HistoricTour;
use crate::page::Route;
use crate::page::Task;
use crate::page::tints;
use crate::question::TourOptions;
use crate::read::read;
use crate::write::{Js, write};

record! {
    pub struct Poem {
        #[tsify(type = "PackedBoard")]
        pub board: JsValue,
        #[tsify(type = "Cells")]
        pub path: Option<Vec<Cell>>,
        /// On 8×8, Someśvara's names stand for an absent one.
        pub verse: Option<String>,
        /// What the path is meant to read.
        pub reading: Option<String>,
        pub writing: Option<Writing>,
        pub script: Option<Script>,
    }
}

/// A poem, read.
struct Page {
    board: Board,
    path: Vec<Cell>,
    writing: Writing,
    verse: Vec<Syllable>,
    reading: Option<Vec<Syllable>>,
    script: Option<Script>,
}

impl Page {
    fn read(poem: &JsValue) -> Result<Self> {
        let Poem { board, path, verse, reading, writing, script } = read(poem, "poem")?;
        let (board, writing): (Board, _) = (read(&board, "board")?, writing.unwrap_or_default());
        board.require_at_most(MAX_VERSE_SQUARES, "A board with a verse")?;
        let verse = match verse {
            None if (board.rows(), board.cols()) == (8, 8) => {
                verse::syllables(&board.squares().map(somesvara::syllable).collect::<String>())?
            }
            verse => writing.split(&verse.unwrap_or_default())?,
        };
        let path =
            path.into_iter().flatten().take_while(|&cell| board.has(board.square(cell))).collect();
        Ok(Self {
            board,
            path,
            writing,
            verse,
            reading: reading.map(|text| writing.split(&text)).transpose()?,
            script,
        })
    }

    fn by_cell(&self) -> Vec<Syllable> {
        verse::lay(self.verse.clone(), &self.board)
    }

    fn text_of(&self, by_cell: &[Syllable]) -> String {
        let units: Vec<Syllable> = self
            .board
            .squares()
            .map(|square| by_cell[self.board.cell(square) as usize].clone())
            .collect();
        self.writing.join(&units, self.board.cols() as usize)
    }

    fn groups(&self) -> Vec<Option<usize>> {
        check(&self.board, &self.path)
            .map_or(Vec::new(), |_| verse::sharing_groups(&self.board, &self.path))
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Recital {
    /// To show: by cell, by step, and by step as the reading has them.
    squares: Vec<String>,
    steps: Vec<String>,
    wanted: Vec<String>,
    mismatches: Vec<usize>,
    /// To edit.
    verse_text: String,
    steps_text: String,
    /// Says which text does not fill the board, if one does not.
    misfit: Option<String>,
    /// The rows and columns of a board that the verse would fill.
    fitting_size: Option<(usize, usize)>,
    /// By cell, the squares that must be alike for both readings to be one. Empty without a tour.
    #[tsify(type = "(number | undefined)[]")]
    groups: Vec<Option<usize>>,
    /// The same, as tints.
    #[tsify(type = "Int8Array")]
    tints: Js,
    /// Whether the path reads as the rows do.
    is_alike: bool,
}

#[wasm_bindgen(unchecked_return_type = "Recital")]
pub fn recite(#[wasm_bindgen(unchecked_param_type = "Poem")] poem: JsValue) -> JsResult {
    let page = Page::read(&poem)?;
    let by_cell = page.by_cell();
    let steps: Vec<Syllable> =
        page.path.iter().map(|&cell| by_cell[cell as usize].clone()).collect();
    let shown = |units: &[Syllable]| units.iter().map(|unit| unit.in_script(page.script)).collect();
    let differing = |others: &[Syllable]| {
        (0..steps.len().min(others.len()))
            .filter(|&step| steps[step].key() != others[step].key())
            .collect::<Vec<_>>()
    };
    let fit =
        |name, units: &[Syllable]| require_fit(name, units.len(), page.writing.noun(), &page.board);
    let fits = fit("The verse", &page.verse)
        .and(page.reading.as_deref().map_or(Ok(()), |reading| fit("The second verse", reading)));
    let wanted = page.reading.as_deref().unwrap_or_default();
    write(&Recital {
        squares: shown(&by_cell),
        steps: shown(&steps),
        wanted: shown(wanted),
        mismatches: if fits.is_ok() { differing(wanted) } else { Vec::new() },
        fitting_size: verse::fitting_size(page.verse.len())
            .filter(|_| page.verse.len() as u64 != page.board.square_count()),
        verse_text: page.text_of(&by_cell),
        steps_text: page.writing.join(&steps, page.board.cols() as usize),
        is_alike: fits.is_ok()
            && steps.len() == page.verse.len()
            && differing(&page.verse).is_empty(),
        misfit: fits.err().map(|error| error.to_string()),
        groups: page.groups(),
        tints: tints::write(page.groups().into_iter().map(|group| group.map(Group::Piece))),
    })
}

/// The verse to lay on the board, for the path to read as `text`. None if it is there already.
#[wasm_bindgen(js_name = verseReadingAs)]
pub fn verse_reading_as(
    #[wasm_bindgen(unchecked_param_type = "Poem")] poem: JsValue,
    text: &str,
) -> JsResult<Option<String>> {
    let page = Page::read(&poem)?;
    let (mut by_cell, mut units) = (page.by_cell(), page.writing.split(text)?.into_iter());
    if units.len() as u64 > page.board.square_count() {
        require_fit("The second verse", units.len(), page.writing.noun(), &page.board)?;
    }
    page.path.iter().for_each(|&cell| by_cell[cell as usize] = units.next().unwrap_or_default());
    let is_changed =
        !by_cell.iter().map(Syllable::key).eq(page.by_cell().iter().map(Syllable::key));
    Ok(is_changed.then(|| page.text_of(&by_cell)))
}

/// The verse with `text` written from one square on. With `alike`, each square's whole group changes.
#[wasm_bindgen(js_name = verseWith)]
pub fn verse_with(
    #[wasm_bindgen(unchecked_param_type = "Poem")] poem: JsValue,
    first: Cell,
    text: &str,
    alike: bool,
) -> JsResult<String> {
    let page = Page::read(&poem)?;
    let (mut by_cell, groups, mut units) =
        (page.by_cell(), page.groups(), page.writing.split(text)?);
    units.resize(units.len().max(1), Syllable::default());
    let cells = page
        .board
        .squares()
        .map(|square| page.board.cell(square) as usize)
        .filter(|&cell| cell >= first as usize);
    for (cell, unit) in cells.zip(units) {
        let partners = (0..groups.len()).filter(|&other| alike && groups[other] == groups[cell]);
        partners.chain([cell]).for_each(|other| by_cell[other] = unit.clone());
    }
    Ok(page.text_of(&by_cell))
}

sparse_result! {
    NearestFit {
        /// No tour has fewer mismatches.
        at_least: usize,
        route: Route,
        /// Why the board has no tour.
        reason: String,
    }
}

#[wasm_bindgen(js_name = nearestFit, unchecked_return_type = "Working<NearestFit>")]
pub fn nearest_fit(#[wasm_bindgen(unchecked_param_type = "Poem")] poem: JsValue) -> JsResult<Task> {
    let Page { board, verse, reading, writing, .. } = Page::read(&poem)?;
    Ok(Task::new(async move |budget| {
        let pair = Pair::new(&verse, &reading.unwrap_or_default(), writing.noun(), &board)?;
        write(&match pair.nearest(budget).await? {
            Ok(nearest) => {
                let route =
                    Route::listed(&board, &nearest.tour, check(&board, &nearest.tour) == Ok(true));
                NearestFit { at_least: nearest.at_least, route, reason: None }
            }
            Err(reason) => {
                let options = TourOptions::default();
                NearestFit {
                    at_least: 0,
                    route: None,
                    reason: Some(reason.explain(
                        &board,
                        options.question().ends(),
                        options.naming(),
                    )),
                }
            }
        })
    }))
}

/// Māgha's figures, which are no knight's tours.
#[wasm_bindgen(js_name = verseFigures, unchecked_return_type = "HistoricTour[]")]
pub fn verse_figures() -> JsResult {
    write(&history::figures().map(HistoricTour::new).collect::<Result<Vec<_>>>()?)
}
