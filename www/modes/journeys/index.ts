// Journeys mode: shortest routes on the board and on the endless one, and collecting pieces.

import { computed } from "@preact/signals";
import type { Mode } from "../../stage/mode";
import { Controls, Offers, Tools } from "./Controls";
import { circuits } from "./circuits";
import { collecting } from "./collecting";
import { endlessExhibit, endlessSentence } from "./endless";
import { Itinerary } from "./Itinerary";
import { neighbours } from "./neighbours";
import { routes } from "./routes";
import { sectors } from "./sectors";
import { brush, pick } from "./tools";
import { type Topic, topicName } from "./topic";

const endless: Topic = {
  exhibit: endlessExhibit,
  sentence: endlessSentence,
  aside: { name: "Offset", Content: Itinerary },
};

const topic = computed(
  () =>
    ({ routes, collecting, endless, sectors, circuits, neighbours })[topicName.value ?? "routes"],
);

export const mode: Mode = {
  exhibit: computed(() => topic.value.exhibit.value),
  sentence: computed(() => topic.value.sentence.value),
  link: computed(() => (topic.value.link ? topic.value.link.value : {})),
  pick,
  brush,
  hasPlayer: true,
  hasOwnPaths: true,
  aside: computed(() => topic.value.aside),
  hidesGraph: computed(() => topic.value.aside !== undefined),
  Tools,
  Offers,
  Controls,
};
