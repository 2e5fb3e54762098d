// Text that the user brings: typed in Import, pasted anywhere, or dropped as files.

import { batch, signal } from "@preact/signals";
import { figure, quoted } from "../model/phrases";
import { complaint, depart } from "../state/state";

/** UTF-16 takes two bytes for each of the 16 million characters that the engine reads. */
const MOST_BYTES = 32_000_002;
const MOST_FILES = 10_000;
const MOST_BYTES_IN_ALL = 200_000_000;

export interface Source {
  text: string;
  /** A file's. */
  name?: string;
  /** Why the file could not be opened. */
  failure?: string;
}

export const isImportOpen = signal(false);
/** It stays for the whole visit, whatever becomes of it. A new object is read anew. */
export const intake = signal<{ sources: Source[]; isNew: boolean }>();
/** The source that is on the stage and in the box, and which of its tours. */
export const chosen = signal({ source: 0, tour: 0 });

/** Text that is new has none of the last one's corrections. */
function bring(sources: Source[]): void {
  depart();
  batch(() => {
    chosen.value = { source: 0, tour: 0 };
    intake.value = { sources, isNew: true };
    isImportOpen.value = true;
  });
}

/** Puts a text in place of the chosen one. */
export function edit(text: string, isPasted: boolean): void {
  const [sources, { source }] = [intake.peek()?.sources ?? [], chosen.peek()];
  if (sources.length > 1) {
    const edited = { text, name: sources[source].name };
    intake.value = {
      sources: sources.map((own, at) => (at === source ? edited : own)),
      isNew: false,
    };
    return;
  }
  batch(() => {
    if (isPasted) chosen.value = { source: 0, tour: 0 };
    const name = isPasted ? undefined : sources[0]?.name;
    intake.value = { sources: [{ text, name }], isNew: isPasted };
  });
}

async function sourceOf(file: File): Promise<Source> {
  const name = file.name;
  try {
    if (file.size > MOST_BYTES)
      throw new Error(
        `it has ${figure(file.size)} bytes, and a file may have ${figure(MOST_BYTES)}`,
      );
    const bytes = new Uint8Array(await file.arrayBuffer());
    const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
    return { name, text: new TextDecoder(encoding).decode(bytes) };
  } catch (error) {
    const cause = (error as Error).message.replace(/\.$/, "");
    return { name, text: "", failure: `${quoted(name)} could not be read: ${cause}.` };
  }
}

export async function bringFiles(files: File[]): Promise<void> {
  const bytes = files.reduce((sum, { size }) => sum + (size > MOST_BYTES ? 0 : size), 0);
  if (files.length > MOST_FILES || bytes > MOST_BYTES_IN_ALL) {
    complaint.value = `Import takes up to ${figure(MOST_FILES)} files at once, with ${figure(MOST_BYTES_IN_ALL)} bytes in all.`;
    return;
  }
  const sources = await Promise.all(files.map(sourceOf));
  if (sources.length === 1 && sources[0].failure) complaint.value = sources[0].failure;
  else if (sources.length > 0) bring(sources);
}

function take(event: Event, data: DataTransfer | null): void {
  const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain")];
  const isForField = (event.target as Element).matches?.(
    "textarea, input[type=text], input[type=number]",
  );
  if ((text && isForField) || (!text && files.length === 0)) return;
  event.preventDefault();
  // A spreadsheet copies its cells as a picture too.
  if (text && (event.type === "paste" || files.length === 0)) bring([{ text }]);
  else bringFiles(files);
}

export function acceptPastesAndDrops(): void {
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
