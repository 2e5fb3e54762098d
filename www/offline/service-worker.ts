// Keeps the site for use without a network. The page itself is asked for afresh whenever it can be,
// so a new release is picked up at the next visit; every other file has its hash in its name.

export {};

interface WorkerEvent extends Event {
  request: Request;
  waitUntil: (work: Promise<unknown>) => void;
  respondWith: (response: Promise<Response>) => void;
}

const scope = self as unknown as {
  registration: { scope: string };
  clients: { claim: () => Promise<void> };
  skipWaiting: () => Promise<void>;
  addEventListener: (type: string, listener: (event: WorkerEvent) => void) => void;
};

const FOLDER = scope.registration.scope;
/** Other copies of the site may share the origin. */
const PREFIX = `turagapada ${FOLDER} `;
const CACHE = PREFIX + RELEASE;
/** On a network this slow, the kept page is the better one. */
const PATIENCE_MS = 4000;
/** How the bundler names a file, in this release or the one before. */
const HASHED_NAME = /^[^/]+-[A-Z2-7]{8}\.\w+$/;

function keptIn(cacheName: string, request: Request | string): Promise<Response | undefined> {
  return caches.match(request, { cacheName, ignoreVary: true });
}

/** Oldest first. */
async function ownCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** A cache is filled all at once, so an install that was cut short leaves it empty. */
async function newestFilled(names: string[]): Promise<string | undefined> {
  const pages = await Promise.all(names.map((name) => keptIn(name, "./")));
  return names.findLast((_, index) => pages[index]);
}

async function keepAll(): Promise<void> {
  const isInUse = (await newestFilled(await ownCaches())) === CACHE;
  // A release that is published again must count as the newest.
  if (!isInUse) await caches.delete(CACHE);
  const requests = ["./", ...SITE_FILES].map((file) => new Request(file, { cache: "no-cache" }));
  try {
    await (await caches.open(CACHE)).addAll(requests);
  } catch (error) {
    if (!isInUse) await caches.delete(CACHE);
    throw error;
  }
  await scope.skipWaiting();
}

/** The release before stays, for tabs that are still open on it. */
async function dropOldReleases(): Promise<void> {
  const names = await ownCaches();
  const older = names.slice(0, names.indexOf(CACHE));
  const before = await newestFilled(older);
  await Promise.all(older.filter((name) => name !== before).map((name) => caches.delete(name)));
  await scope.clients.claim();
}

async function answerWithFile(request: Request): Promise<Response> {
  for (const name of (await ownCaches()).reverse()) {
    const kept = await keptIn(name, request);
    if (kept) return kept;
  }
  return fetch(request);
}

async function answerWithPage(request: Request): Promise<Response> {
  const kept = await keptIn(CACHE, "./");
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([
    fresh.then(
      (response) => (response.status < 500 ? response : kept),
      () => kept,
    ),
    late,
  ]);
}

scope.addEventListener("install", (event) => event.waitUntil(keepAll()));
scope.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
// The folder may hold other people's pages, as a domain's root does. Those are left to the browser.
scope.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(FOLDER)) return;
  const [name] = request.url.slice(FOLDER.length).split(/[?#]/);
  if (request.mode === "navigate" && (name === "" || name === "index.html"))
    event.respondWith(answerWithPage(request));
  else if (SITE_FILES.includes(name) || HASHED_NAME.test(name))
    event.respondWith(answerWithFile(request));
});
