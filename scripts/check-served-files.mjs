import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** Checks that a server sends every file that the service worker lists, as it is in the checkout. Returns how many. */
export async function checkServedFiles(address) {
  const served = async (path) => {
    const response = await fetch(address + path, { headers: { "accept-encoding": "identity" } });
    return Buffer.from(await response.arrayBuffer());
  };
  const paths = [...String(await served("sw.js")).matchAll(/"([\w./-]+)":"sha256-/g)].map(([, path]) => path);
  assert.ok(paths.includes("assets/rifts.js"));
  for (const path of paths)
    assert.ok((await served(path)).equals(readFileSync(path)), `${path} is not served as it is in the checkout`);
  return paths.length;
}
