// Panning and zooming a canvas like a map, by mouse, touch and keys.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import { type Box, type Camera, fromScreen, toScreen } from "../draw/camera";
import type { Point } from "../draw/scene";

/** How far past the content's edge the view may be pulled, in pixels. */
const SLACK = 28;

export interface Zoomable {
  /** The camera that shows everything. */
  fitted: ReadonlySignal<Camera | undefined>;
  content: ReadonlySignal<Box | undefined>;
  /** Pixels to the unit at the closest zoom. */
  closestScale: number;
  /** Whether a drag from this point belongs to something else, such as a node. */
  isTaken: (point: Point) => boolean;
}

export class Zoom {
  private readonly transform = signal<ZoomTransform>(zoomIdentity);
  private readonly behaviour = zoom<HTMLCanvasElement, unknown>();
  private canvas?: HTMLCanvasElement;

  readonly isZoomed = computed(() => this.transform.value.k > 1);
  readonly camera = computed((): Camera | undefined => {
    const [fitted, { k, x, y }] = [this.subject.fitted.value, this.transform.value];
    return (
      fitted && { ...fitted, scale: fitted.scale * k, x: fitted.x * k + x, y: fitted.y * k + y }
    );
  });

  constructor(
    private readonly subject: Zoomable,
    /** Called when the user has moved the view, not when `lookAt` has. */
    private readonly onMove: () => void = () => {},
  ) {}

  attach(canvas: HTMLCanvasElement): () => void {
    this.canvas = canvas;
    this.behaviour
      .filter((event: MouseEvent | TouchEvent) => this.accepts(event))
      // Its own would measure the canvas, which forces a layout.
      .extent(() => [
        [0, 0],
        [this.subject.fitted.peek()?.width ?? 0, this.subject.fitted.peek()?.height ?? 0],
      ])
      .constrain((transform) => this.constrained(transform))
      .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
        this.transform.value = transform;
        // In a task of its own, so that the frame which moves the picture stays short.
        if (sourceEvent) setTimeout(this.onMove);
      });
    select(canvas).call(this.behaviour).on("dblclick.zoom", null);
    return effect(() => {
      const scale = this.subject.fitted.value?.scale ?? 1;
      this.behaviour.scaleExtent([1, Math.max(1.5, this.subject.closestScale / scale)]);
    });
  }

  /** Centres a point at this many pixels to the unit; with no point, shows everything. */
  lookAt(centre?: Point, scale = 0): void {
    const fitted = this.subject.fitted.peek();
    if (!this.canvas || !fitted) return;
    const k = Math.max(1, Math.min(this.behaviour.scaleExtent()[1], scale / fitted.scale));
    const [x, y] = toScreen(fitted, ...(centre ?? [0, 0]));
    const wanted = zoomIdentity
      .translate(fitted.width / 2 - x * k, fitted.height / 2 - y * k)
      .scale(k);
    this.behaviour.transform(select(this.canvas), this.constrained(wanted));
  }

  /** Zooms by a factor, and moves the view by so many pixels. */
  nudge(factor: number, [right, down]: Point = [0, 0]): void {
    const camera = this.camera.peek();
    if (!camera) return;
    this.lookAt(
      fromScreen(camera, [camera.width / 2 + right, camera.height / 2 + down]),
      camera.scale * factor,
    );
    this.onMove();
  }

  private accepts(event: MouseEvent | TouchEvent): boolean {
    const touches = "touches" in event ? event.touches : undefined;
    if (event.type === "wheel" || event.shiftKey || (touches?.length ?? 0) > 1) return true;
    // Nothing pans while it all fits, so one finger is left to scroll the page.
    if (touches && !this.isZoomed.peek()) return false;
    const { clientX, clientY } = touches?.[0] ?? (event as MouseEvent);
    const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
    return !(event as MouseEvent).button && !this.subject.isTaken([clientX - left, clientY - top]);
  }

  /** Along each axis, content that fits stays centred, and content that does not stays in view. */
  private constrained({ k, x, y }: ZoomTransform): ZoomTransform {
    const [fitted, content] = [this.subject.fitted.peek(), this.subject.content.peek()];
    if (!fitted || !content || k <= 1) return zoomIdentity;
    const [left, top] = toScreen(fitted, content.x, content.y);
    const along = (shift: number, start: number, length: number, screen: number): number => {
      const spare = screen - 2 * SLACK - length * fitted.scale * k;
      const edge = spare >= 0 ? spare / 2 : Math.max(spare, Math.min(0, start * k + shift - SLACK));
      return edge + SLACK - start * k;
    };
    return zoomIdentity
      .translate(
        along(x, left, content.width, fitted.width),
        along(y, top, content.height, fitted.height),
      )
      .scale(k);
  }
}
