import type { Mode } from "./mode";
import { playMode } from "./play";
import { tourMode } from "./tour";

/** In the order of their tabs. The first is the default. */
export const MODES: Mode[] = [tourMode, playMode];
