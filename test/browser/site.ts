// The browser, and a static server that holds the game under a sub-path.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { siteServer } from "../../src/lab/static-server.ts";

const SUB_PATH = "/games/soulfall";
const framePage = (
  address,
) => `<!doctype html><title>Preview</title><link rel="icon" href="data:,"><body style="margin:0">
<iframe sandbox="allow-scripts" src="${SUB_PATH}/index.html${address}" style="border:0;width:100vw;height:100vh;display:block"></iframe>`;

const WHOLE_BROWSERS = ["chromium", "chromium-browser", "google-chrome"];

function findChromium(names) {
  const folders = process.env.PATH.split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!found) throw new Error("Install Chromium, or set CHROMIUM to its path.");
  return found;
}

/** The headless shell is the same engine without the browser's own windows, and runs a test in half the time. */
export const launchOptions = {
  executablePath: findChromium(["chromium-headless-shell", ...WHOLE_BROWSERS]),
  // A name for this machine that is not localhost makes an insecure context, as a phone on the home network has.
  args: ["--host-resolver-rules=MAP home.test 127.0.0.1", "--no-proxy-server"],
};

/** With no memory for tiles, Chromium lays out, hit-tests and composites each frame as usual, but rasters nothing. */
const UNPAINTED = "--force-gpu-mem-available-mb=0";
/** A test's page is too short-lived to repay the optimising compiler, or frequent garbage collection. */
const SHORT_LIVED = "--js-flags=--no-turbofan --min-semi-space-size=32";

export const unpaintedOptions = { ...launchOptions, args: [...launchOptions.args, UNPAINTED, SHORT_LIVED] };

/** For installing the game, which the shell cannot do, and for benchmarks. */
export const wholeBrowserOptions = { ...launchOptions, executablePath: findChromium(WHOLE_BROWSERS) };

export async function hostSite(root = ".", host = "127.0.0.1") {
  const site = siteServer(root);
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, origin);
    if (pathname === "/frame")
      return response
        .setHeader("content-type", "text/html")
        .end(framePage(searchParams.get("address") ?? "?pace=instant"));
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    // Compressing each file again for each test would only cost time.
    delete request.headers["accept-encoding"];
    site.emit("request", request, response);
  });
  await once(server.listen(0, host), "listening");
  const origin = `http://${host}:${server.address().port}`;
  return { origin, url: `${origin}${SUB_PATH}/`, close: () => server.close().closeAllConnections() };
}
