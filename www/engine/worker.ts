// A worker: gives each call a slice of time in turn, and reads its messages between slices.

import { Task } from "#wasm";
import { install } from "./assets";
import { jobs } from "./jobs";
import type { Reply, Request } from "./messages";

interface Call {
  begin: () => unknown;
  task?: Task;
}

const scope = self as unknown as Worker & { fonts: FontFaceSet };
const calls = new Map<number, Call>();
// Unlike a timer, a message to oneself has no minimum delay.
const turns = new MessageChannel();
let isTurnDue = false;

scope.onmessage = async ({ data: request }: MessageEvent<Request>): Promise<void> => {
  if (request.kind === "start") {
    await install(request.assets, scope.fonts).catch(reportError);
    turns.port1.onmessage = takeTurn;
  } else if (request.kind === "call") {
    const job = jobs[request.job] as (...args: unknown[]) => unknown;
    calls.set(request.id, { begin: () => job(...request.args) });
    scheduleTurn();
  } else {
    finish(request.id);
  }
};

function scheduleTurn(): void {
  if (!isTurnDue && calls.size > 0) {
    isTurnDue = true;
    turns.port2.postMessage(undefined);
  }
}

function takeTurn(): void {
  isTurnDue = false;
  const [next] = calls;
  if (next) {
    const reply = work(...next);
    scope.postMessage(reply, transferablesIn(reply));
  }
  scheduleTurn();
}

function work(id: number, call: Call): Reply {
  try {
    let result = call.task ?? call.begin();
    if (result instanceof Task) {
      call.task = result;
      result = call.task.advance();
      if (result === undefined) {
        // To the back of the queue.
        calls.delete(id);
        calls.set(id, call);
        return { kind: "progress", id, progress: call.task.progress() };
      }
    }
    finish(id);
    return { kind: "done", id, result };
  } catch (error) {
    // After a trap the wasm's memory cannot be trusted, so nothing in it is touched again.
    const isFatal = error instanceof WebAssembly.RuntimeError;
    if (isFatal) calls.clear();
    finish(id);
    return { kind: "failed", id, message: (error as Error).message, isFatal };
  }
}

function finish(id: number): void {
  calls.get(id)?.task?.free();
  calls.delete(id);
}

function transferablesIn(value: unknown): Transferable[] {
  if (value instanceof ImageBitmap) return [value];
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  const isRecord = typeof value === "object" && value !== null && !Array.isArray(value);
  return isRecord ? Object.values(value).flatMap(transferablesIn) : [];
}
