// Fetching one of the site's own files.

/** The same request as a preload without `crossorigin`. WebKit reuses no other kind. */
const AS_PRELOADED: RequestInit = { mode: "no-cors", credentials: "include" };

export async function download(file: string): Promise<ArrayBuffer> {
  const url = new URL(file, import.meta.url);
  let response = await fetch(url, AS_PRELOADED);
  // A host may redirect to another origin, which such a request cannot read.
  if (response.type === "opaque") response = await fetch(url);
  if (!response.ok) throw new Error(`${file} answered ${response.status}`);
  return response.arrayBuffer();
}
