// Handing the user a file.

const KEEP_MS = 60_000;

export function save(name: string, content: string | Blob): void {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
