//! Jelliss's topics: Murray's rule and Jaenisch's chains, closed journeys, and the (0,1) table.

use serde::Serialize;
use tsify::Tsify;
use turagapada::Keyword;
use turagapada::board::{Leaper, Offset};
use turagapada::job::Budget;
use turagapada::journey::{self, Family};
use wasm_bindgen::prelude::*;

use super::endless_board::{FittedJourney, Formula};
use crate::error::JsResult;
use crate::package::journeys::{Journey, Ride};
use crate::page::Task;
use crate::read::read;
use crate::write::write;

/// Murray's rule is checked on every square this near.
const CHECKED_RADIUS: u32 = 30;
const LONGEST_TABLED_JUMP: u32 = 12;

#[derive(Serialize, Tsify)]
pub struct KnightRules {
    /// The moves to the target by Murray's rule.
    rule: u64,
    /// Where the rule is wrong.
    #[tsify(type = "Offset[]")]
    exceptions: Vec<[i64; 2]>,
    chains: [Journey; 2],
}

#[wasm_bindgen(js_name = knightRules, unchecked_return_type = "Working<KnightRules>")]
pub fn knight_rules(
    #[wasm_bindgen(unchecked_param_type = "Offset")] to: JsValue,
) -> JsResult<Task> {
    let to: Offset = read(&to, "to")?;
    Ok(Task::new(async move |budget| {
        let exceptions = journey::murray_exceptions(CHECKED_RADIUS, budget).await?;
        write(&KnightRules {
            rule: journey::murray_rule(to),
            exceptions: exceptions.iter().map(|offset| [offset.rows, offset.cols]).collect(),
            chains: journey::jaenisch_chains(to).map(|chain| Journey::new(chain, &Leaper::KNIGHT)),
        })
    }))
}

#[derive(Serialize, Tsify)]
pub struct Circuit {
    #[tsify(
        type = r#""switchback" | "square" | "diamond" | "lozenge" | "unopposed" | "triangle""#
    )]
    kind: &'static str,
    moves: u64,
    rides: Vec<Ride>,
}

#[wasm_bindgen(unchecked_return_type = "Circuit[]")]
pub fn circuits(#[wasm_bindgen(unchecked_param_type = "Leaper")] leaper: JsValue) -> JsResult {
    let circuit = |(kind, rides): (journey::Circuit, Vec<journey::Ride>)| Circuit {
        kind: kind.word(),
        moves: rides.iter().map(|ride| ride.times).sum(),
        rides: rides.into_iter().map(Ride::from).collect(),
    };
    write(
        &journey::circuits(&read(&leaper, "leaper")?).into_iter().map(circuit).collect::<Vec<_>>(),
    )
}

sparse_result! {
    NeighbourJourney {
        #[tsify(type = "Leaper")]
        leaper: (u32, u32),
        journey: Journey,
        fitting: FittedJourney,
        formula: Formula,
        /// Why there is no journey, or no board for it.
        obstacle: String,
    }
}

impl NeighbourJourney {
    async fn new(leaper: &Leaper, budget: &Budget) -> Self {
        let (to, journeys) = (Offset::new(0, 1), journey::neighbour_journeys(leaper));
        let fitting =
            FittedJourney::new(leaper, to, journeys.as_deref().unwrap_or_default(), budget).await;
        Self {
            leaper: leaper.sides(),
            journey: journeys.as_ref().ok().map(|journeys| Journey::new(journeys[0], leaper)),
            obstacle: (journeys.err().map(|obstacle| obstacle.explain(leaper, to)))
                .or(fitting.as_ref().err().map(ToString::to_string)),
            fitting: fitting.ok().flatten(),
            formula: Family::of(leaper, to).map(Formula::from),
        }
    }
}

#[wasm_bindgen(js_name = neighbourJourney, unchecked_return_type = "Working<NeighbourJourney>")]
pub fn neighbour_journey(
    #[wasm_bindgen(unchecked_param_type = "Leaper")] leaper: JsValue,
) -> JsResult<Task> {
    let leaper = read(&leaper, "leaper")?;
    Ok(Task::new(async move |budget| write(&NeighbourJourney::new(&leaper, budget).await)))
}

/// The wazir, the fers, and every small leaper that can reach the next square.
#[wasm_bindgen(js_name = neighbourTable, unchecked_return_type = "Working<NeighbourJourney[]>")]
pub fn neighbour_table() -> Task {
    Task::new(async move |budget| {
        let mut table = Vec::new();
        for leaper in journey::tabled_leapers(LONGEST_TABLED_JUMP)? {
            table.push(NeighbourJourney::new(&leaper, budget).await);
        }
        write(&table)
    })
}
