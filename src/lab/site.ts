import { createServer, type Server } from "node:http";
import { join } from "node:path";
import compression from "@polka/compression";
import sirv from "sirv";

const PAGES = new Set(["/", "/index.html", "/styles.css", "/manifest.webmanifest", "/sw.js"]);
const ASSETS = "/assets";

/** Serves the game that lies in `root`, and none of the other files that lie beside it. */
export function siteServer(root: string): Server {
  const pages = sirv(root, { dev: true, etag: true });
  const assets = sirv(join(root, ASSETS), { dev: true, etag: true, extensions: [] });
  const compress = compression();
  return createServer((request, response) => {
    compress(request, response);
    const [path = ""] = (request.url ?? "").split("?");
    if (PAGES.has(path)) {
      pages(request, response);
    } else if (path.startsWith(`${ASSETS}/`)) {
      request.url = path.slice(ASSETS.length);
      assets(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
}
