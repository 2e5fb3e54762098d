// Keeps a canvas showing a scene. A worker paints it; this thread only copies the bitmap, so no
// scene is too heavy for the page, and while the view pans the last bitmap moves with it.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Camera, Size } from "../draw/camera";
import { type Easel, pixelSize, type Shot } from "../draw/canvas";
import { PALETTES, type Theme } from "../draw/palette";
import { stableComputed } from "../engine/stable";
import type { Listener } from "../engine/workers";

/** Phones refuse a canvas of more pixels a side. */
const MOST_PIXELS = 4096;

export interface Screen {
  theme: ReadonlySignal<Theme>;
  /** It changes when the window moves to another screen, or the page is zoomed. */
  pixelRatio: ReadonlySignal<number>;
}

export function followScreen(): Screen {
  const darkness = matchMedia("(prefers-color-scheme: dark)");
  const [isDark, pixelRatio] = [signal(darkness.matches), signal(1)];
  darkness.addEventListener("change", () => {
    isDark.value = darkness.matches;
  });
  const followRatio = (): void => {
    pixelRatio.value = devicePixelRatio;
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, {
      once: true,
    });
  };
  followRatio();
  return { theme: computed(() => (isDark.value ? "dark" : "light")), pixelRatio };
}

export interface Projector<S> {
  scene: ReadonlySignal<S | undefined>;
  camera: ReadonlySignal<Camera | undefined>;
  paint: (scene: S, shot: Shot, listener: Listener<ImageBitmap>) => void;
  /** Whether a bitmap of one scene can be moved to suit the other's camera. */
  isSameWorld: (painted: S, now: S) => boolean;
  onShown?: (scene: S) => void;
  /** Returns something light to draw on top. The signals that it reads are followed. */
  overlay: () => ((easel: Easel, scene: S) => void) | undefined;
}

interface Frame<S> {
  bitmap: ImageBitmap;
  scene: S;
  shot: Shot;
}

export function measure(canvas: HTMLCanvasElement, report: (size?: Size) => void): () => void {
  const observer = new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    report(width > 0 && height > 0 ? { width, height } : undefined);
  });
  observer.observe(canvas);
  return () => observer.disconnect();
}

export function project<S>(
  canvas: HTMLCanvasElement,
  { theme, pixelRatio }: Screen,
  projector: Projector<S>,
): () => void {
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const frame = signal<Frame<S>>();
  let wanted: { scene: S; shot: Shot } | undefined;
  let isPainting = false;

  // One painting is in flight at a time, so quick changes never queue up.
  function paintWanted(): void {
    if (isPainting || !wanted) return;
    const order = wanted;
    [isPainting, wanted] = [true, undefined];
    const next = (): void => {
      isPainting = false;
      paintWanted();
    };
    projector.paint(order.scene, order.shot, {
      failed: next,
      done: (bitmap) => {
        frame.peek()?.bitmap.close();
        frame.value = { bitmap, ...order };
        next();
      },
    });
  }

  const stopPainting = effect(() => {
    const [scene, camera] = [projector.scene.value, projector.camera.value];
    if (!scene || !camera) return;
    const density = Math.min(pixelRatio.value, MOST_PIXELS / Math.max(camera.width, camera.height));
    wanted = { scene, shot: { camera, density, theme: theme.value } };
    // The rest of this change may still be on its way to the scene or the camera.
    queueMicrotask(paintWanted);
  });

  // Until the next bitmap comes, the last one follows the camera if it shows the same things.
  const camera = stableComputed((): Camera | undefined => {
    const [painted, now] = [frame.value, projector.scene.value];
    const canFollow = painted && now && projector.isSameWorld(painted.scene, now);
    return (canFollow && projector.camera.value) || painted?.shot.camera;
  });
  const overlay = computed(projector.overlay);
  let onCanvas: Frame<S> | undefined;
  const stopShowing = effect(() => {
    const [painted, now, paintOver] = [frame.value, camera.value, overlay.value];
    if (!painted || !now) return;
    let isWanted = true;
    const show = (): void => {
      if (!isWanted) return;
      onCanvas = painted;
      blit(pen, painted, now);
      projector.onShown?.(painted.scene);
      paintOver?.({ pen, camera: now, palette: PALETTES[painted.shot.theme] }, painted.scene);
    };
    // A new bitmap is copied in the task that brought it, so that two views never load one frame.
    if (painted === onCanvas) requestAnimationFrame(show);
    else queueMicrotask(show);
    return () => {
      isWanted = false;
    };
  });

  return () => {
    stopPainting();
    stopShowing();
  };
}

/** Copies a bitmap to where its content lies for `camera`, and leaves the pen in CSS pixels. */
function blit(
  pen: CanvasRenderingContext2D,
  { bitmap, shot }: Frame<unknown>,
  camera: Camera,
): void {
  const { canvas } = pen;
  const [width, height] = pixelSize({ ...shot, camera });
  if (canvas.width !== width || canvas.height !== height)
    [canvas.width, canvas.height] = [width, height];
  const growth = camera.scale / shot.camera.scale;
  const [x, y] = (["x", "y"] as const).map(
    (axis) => (camera[axis] - shot.camera[axis] * growth) * shot.density,
  );
  pen.resetTransform();
  pen.clearRect(0, 0, width, height);
  pen.drawImage(bitmap, x, y, bitmap.width * growth, bitmap.height * growth);
  pen.scale(shot.density, shot.density);
}
