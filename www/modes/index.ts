import type { Mode } from "./mode";
import { tourMode } from "./tour";

/** In the order of their tabs. The first is the default. */
export const MODES: Mode[] = [tourMode];
