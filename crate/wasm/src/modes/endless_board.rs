//! Journeys on the endless board, and the smallest board that holds one.

use serde::Serialize;
use tsify::Tsify;
use turagapada::Result;
use turagapada::board::{Leaper, Offset};
use turagapada::job::Budget;
use turagapada::journey::{self, Family, Framing, Window};
use wasm_bindgen::prelude::*;

use super::routes::DistanceMap;
use crate::error::JsResult;
use crate::package::journeys::Journey;
use crate::page::DrawnPath;
use crate::page::Task;
use crate::read::read;
use crate::write::{write, write_or_null};

#[derive(Serialize, Tsify)]
pub struct Formula {
    family: &'static str,
    formula: &'static str,
    /// Absent where the formula says that there is no journey.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<u64>,
}

impl From<Family> for Formula {
    fn from(Family { name, formula, moves }: Family) -> Self {
        Self { family: name, formula, moves }
    }
}

sparse_result! {
    EndlessJourney {
        /// Of the window that `survey` is of, with the start in its middle.
        radius: u32,
        survey: DistanceMap,
        journey: Journey,
        /// Why there is no journey.
        obstacle: String,
        formula: Formula,
    }
}

#[wasm_bindgen(js_name = endlessJourney, unchecked_return_type = "Working<EndlessJourney>")]
pub fn endless_journey(
    #[wasm_bindgen(unchecked_param_type = "Leaper")] leaper: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Offset")] to: JsValue,
    least_radius: f64,
) -> JsResult<Task> {
    let (leaper, to): (Leaper, Offset) = (read(&leaper, "leaper")?, read(&to, "to")?);
    let journeys = journey::shortest(&leaper, to);
    let Framing { window, can_show_distances } =
        Framing::new(&leaper, to, journeys.as_deref().unwrap_or_default(), least_radius as u64)?;
    Ok(Task::new(async move |budget| {
        let survey =
            if can_show_distances { Some(survey(&window, to, budget).await?) } else { None };
        write(&EndlessJourney {
            radius: window.radius,
            survey,
            journey: journeys.as_ref().ok().map(|journeys| Journey::new(journeys[0], &leaper)),
            obstacle: journeys.err().map(|obstacle| obstacle.explain(&leaper, to)),
            formula: Family::of(&leaper, to).map(Formula::from),
        })
    }))
}

async fn survey(window: &Window, to: Offset, budget: &Budget) -> Result<DistanceMap> {
    let start = Offset::default();
    let ends = (to != start).then(|| (window.square(start), window.square(to)));
    DistanceMap::new(&window.board, window.distances(budget).await?, ends, budget).await
}

/// A journey on its smallest board.
#[derive(Serialize, Tsify)]
pub struct FittedJourney {
    rows: u32,
    cols: u32,
    route: Option<DrawnPath>,
}

impl FittedJourney {
    /// Nothing if there is no journey.
    pub async fn new(
        leaper: &Leaper,
        to: Offset,
        journeys: &[journey::Journey],
        budget: &Budget,
    ) -> Result<Option<Self>> {
        if journeys.is_empty() {
            return Ok(None);
        }
        let journey::Fitted { board, path } =
            journey::smallest_board(leaper, to, journeys, budget).await?;
        Ok(Some(Self {
            rows: board.rows(),
            cols: board.cols(),
            route: DrawnPath::over(&board, &path),
        }))
    }
}

#[wasm_bindgen(js_name = fitJourney, unchecked_return_type = "Working<FittedJourney | null>")]
pub fn fit_journey(
    #[wasm_bindgen(unchecked_param_type = "Leaper")] leaper: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Offset")] to: JsValue,
) -> JsResult<Task> {
    let (leaper, to): (Leaper, Offset) = (read(&leaper, "leaper")?, read(&to, "to")?);
    let journeys = journey::shortest(&leaper, to).unwrap_or_default();
    Ok(Task::new(async move |budget| {
        write_or_null(FittedJourney::new(&leaper, to, &journeys, budget).await?)
    }))
}
