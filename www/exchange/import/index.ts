// The part of Import that is fetched when it is first opened.

export { Corrections, OtherReadings } from "./Corrections";
export { Results } from "./Results";
