//! Other names by which the page imports these types. Remove each once the page no longer does.

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const STARTER: &str = "
export type Finding = TourAnswer;
export type Moment = MethodState;
export type Patch = PathInView;
export type Route = DrawnPath;
export type Sketch = AreaGraph;
export type Trail = PathOrRecipe;
";

#[cfg(feature = "whole")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const MODES: &str = "
export type Bundle = RouteBundle;
export type Census = GraphSummary;
export type Fitting = FittedJourney;
export type Haul = CollectedWalk;
export type KnightLore = KnightRules;
export type Poem = VerseInput;
export type Recital = VerseDisplay;
export type Reckoning = CountEntry;
export type Reckonings = CountReport;
export type Survey = DistanceMap;
export type Wandering = EndlessJourney;
";
