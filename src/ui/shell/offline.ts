// The page's side of installing, playing offline and updating.
import { el } from "../kit/dom.ts";

/** The first screen has the network to itself for this long after it has loaded. */
const HEAD_START_MS = 2500;
/** By this long after it has loaded, a page has asked for its icon. */
const QUIET_MS = 500;

/** A file and a sandboxed frame have no origin to install or to keep anything for, and plain http may keep nothing. */
const hosted = (): boolean => location.protocol !== "file:" && window.origin !== "null";
const workers = (): ServiceWorkerContainer | undefined => (hosted() ? navigator.serviceWorker : undefined);

async function afterLoad(ms: number): Promise<void> {
  if (document.readyState !== "complete") await new Promise((loaded) => addEventListener("load", loaded));
  await new Promise((later) => setTimeout(later, ms));
}

/** If a newer build has been fetched, reopens the page on it and never resolves. Call it before anything is shown. */
export async function takeUpdate(): Promise<void> {
  const container = workers();
  const waiting = container?.controller && (await container.getRegistration())?.waiting;
  if (!waiting) return;
  // The old worker makes way only once it is idle. A request that wakes it meanwhile, even the one for the page's
  // icon, can hold the new one back for minutes.
  await afterLoad(QUIET_MS);
  const asking = new AbortController();
  container.addEventListener("controllerchange", () => location.reload(), { signal: asking.signal });
  const { port1, port2 } = new MessageChannel();
  waiting.postMessage("step in", [port2]);
  await new Promise<void>((declined) => {
    port1.onmessage = ({ data: agreed }) => agreed || declined();
  });
  asking.abort();
}

export async function keepOffline(): Promise<void> {
  if (!hosted()) return;
  document.head.append(el("link", { rel: "manifest", href: "manifest.webmanifest" }));
  const container = workers();
  await afterLoad(container?.controller ? 0 : HEAD_START_MS);
  // Without it the game plays just the same, online.
  await container
    ?.register("sw.js")
    .then((registration) => (navigator.onLine && registration.active ? registration.update() : undefined))
    .catch(() => undefined);
}
