// Keeps one whole build of the game for playing offline. The build fills in FILES, and writes this beside index.html.
export {};

declare const self: ServiceWorkerGlobalScope;
declare const BUILD: string;
/** Each file's path, and the hash that it must have. */
declare const FILES: Record<string, string>;

const { scope } = self.registration;
/** Other copies of the game may share the origin, so each names its caches after its own path. */
const PREFIX = `soulfall ${scope} `;
const CACHE = PREFIX + BUILD;

/** A file from any other build fails its hash, and `addAll` then stores nothing. */
async function fetchAll(): Promise<void> {
  const requests = Object.entries(FILES).map(
    ([path, integrity]) => new Request(path, { integrity, cache: "no-cache", priority: "low" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function takeOver(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

async function answer(request: Request, path: string): Promise<Response> {
  const kept = await caches.match(path, { cacheName: CACHE, ignoreVary: true });
  // Some hosts redirect index.html to its folder, and a page may not be opened from a response that was redirected.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

/** A page that is just opening asks a waiting build to step in. It does so only if no other page is being played. */
async function stepIn(reply: MessagePort | undefined): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const alone = pages.filter(({ url }) => url.startsWith(scope)).length <= 1;
  reply?.postMessage(alone);
  if (alone) await self.skipWaiting();
}

self.addEventListener("install", (event) => event.waitUntil(fetchAll()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", (event) => event.waitUntil(stepIn(event.ports[0])));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  const path = address.slice(scope.length) || "index.html";
  if (event.request.method === "GET" && address.startsWith(scope) && Object.hasOwn(FILES, path))
    event.respondWith(answer(event.request, path));
});
