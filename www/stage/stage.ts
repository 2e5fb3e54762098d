// The stage: the open mode, and all that is worked out from what it shows. It knows no mode by name.

import { computed, type ReadonlySignal, type Signal, signal, untracked } from "@preact/signals";
import { stableComputed } from "../engine/stable";
import type { Engine } from "../engine/start";
import type { Example, Link } from "../model/link";
import { linkOf, stateOf } from "../state/link";
import { createPointer } from "../state/pointer";
import type { ImportNote } from "../state/state";
import type { Gesture, Store } from "../state/store";
import { createDisplay, type Display } from "./display";
import { createGraph, type Graph } from "./graph";
import type { ChosenView, ModeEntry, Services } from "./mode";
import { followMode } from "./opening";
import { createPlayback, type Playback } from "./playback";
import { createPointing, type Pointing } from "./pointing";
import { followScreen, type Screen } from "./screen";
import { createViewport, type Viewport } from "./viewport";

export type ViewName = "board" | "graph";

/** An example, or what was read from an imported text. */
export interface Opening extends Pick<Example, "link" | "isPortable"> {
  importNote?: ImportNote;
}

export interface Stage extends Display, Services, Screen {
  modes: ModeEntry[];
  viewport: Viewport;
  graph: Graph;
  playback: Playback;
  pointing: Pointing;
  /** The view that fills the window, if one does. */
  enlarged: Signal<ViewName | undefined>;
  /** False while the mode that the state names is still on its way. */
  isModeOpen: ReadonlySignal<boolean>;
  /** The open mode's own state. */
  own: ReadonlySignal<object>;
  /** The part of that which goes into links. */
  settings: ReadonlySignal<Partial<Link>>;
  /** The link to what is on screen; nothing while an answer is about to arrive. */
  link: ReadonlySignal<Link | undefined>;
  /** Why the board and the tab may not be changed, while that is so. */
  lock: ReadonlySignal<string | undefined>;
  remember: <T>(create: (stage: Stage) => T) => T;
  open: (opening: Opening, gesture?: Gesture) => void;
  canUndo: ReadonlySignal<boolean>;
  undo: () => void;
}

export function createStage(store: Store, engine: Engine, modes: ModeEntry[]): Stage {
  const [screen, memory] = [followScreen(), new Map<unknown, unknown>()];
  let stage: Stage;
  const services = {
    engine,
    theme: screen.theme,
    pointer: createPointer(store.state),
    chosenView: signal<ChosenView>("board"),
    remember: <T>(create: (stage: Stage) => T): T => {
      if (!memory.has(create))
        memory.set(
          create,
          untracked(() => create(stage)),
        );
      return memory.get(create) as T;
    },
    open,
  };
  const opened = followMode(store, modes, services);
  const mode = computed(() => opened.value.mode);
  const lock = computed(() => mode.value.lock?.value);
  const own = computed(() => opened.value.slot?.own.value ?? {});
  const settings = stableComputed(() => {
    const linked = opened.value.slot?.linked ?? [];
    return Object.fromEntries(Object.entries(own.value).filter(([key]) => linked.includes(key)));
  });

  /** Only the way that squares and syllables are written stays from the last state. */
  function open({ link, isPortable, importNote }: Opening, gesture?: Gesture): void {
    if (lock.peek()) {
      store.refuse(lock.peek());
      return;
    }
    const { mode: id, names, script } = store.state.peek();
    const stays = isPortable && (mode.peek().accepts?.(link) ?? !link.path);
    const next = stateOf({ names, script, ...link, ...(stays && { mode: id }) }, modes);
    const tour = next.tour && { ...next.tour, isBrought: true };
    store.open({ ...next, tour, importNote, importTab: next.mode }, gesture);
  }

  const display = createDisplay(store, engine, mode);
  const viewport = createViewport(display);
  const isModeOpen = computed(() => {
    const { mode: id, lesson } = store.state.value;
    return opened.value.slot?.id === id && (!lesson || lesson.isBegun === true);
  });
  const earlier = computed(() => mode.value.earlier?.value);
  stage = {
    ...display,
    ...services,
    ...screen,
    modes,
    viewport,
    graph: createGraph(display, viewport),
    playback: createPlayback(display, viewport),
    pointing: createPointing(display, services.pointer),
    enlarged: signal(),
    isModeOpen,
    own,
    settings,
    link: computed(() => {
      const [state, trail] = [store.state.value, mode.value.trail ? mode.value.trail.value : {}];
      if (!trail || !isModeOpen.value) return undefined;
      const step = state.step ?? (display.exhibit.value?.opensAtFirst ? 1 : undefined);
      return linkOf({ ...state, step }, modes, settings.value, trail);
    }),
    lock,
    open,
    canUndo: computed(() => store.canUndo.value || earlier.value !== undefined),
    undo: () => store.undo(earlier.peek() && { own: earlier.peek() }),
  };
  return stage;
}
