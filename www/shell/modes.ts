import { playMode } from "../modes/play";
import { tourMode } from "../modes/tour";
import type { ModeEntry } from "../stage/mode";
import { LOADING, later } from "../stage/opening";

/** In the order of their tabs. The first is the default. */
export const MODES: ModeEntry[] = [
  { id: "tour", name: "Tour", open: () => tourMode },
  { id: "play", name: "Play", open: () => playMode },
  { id: "graph", name: "Graph", open: later(() => import("../modes/graph")) },
  { id: "journeys", name: "Journeys", open: later(() => import("../modes/journeys")) },
  { id: "verse", name: "Verse", open: later(() => import("../modes/verse")) },
  // A lesson sets the stage in one of the other modes, so this one lasts only until that has loaded.
  { id: "learn", name: "Learn", open: () => LOADING },
  {
    id: "dodecahedron",
    name: "Hamilton",
    isUnlisted: true,
    open: later(() => import("../modes/dodecahedron")),
  },
];
