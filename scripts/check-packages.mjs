// Installs the package outside the checkout, from `npm pack` and from a git URL, and tries its command.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { checkServedFiles } from "./check-served-files.mjs";

const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

async function tryInstalled(folder, source) {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  run(folder, "npm", "install", "--no-audit", "--no-fund", "--loglevel=error", source);
  const soulfall = join(folder, "node_modules/.bin/soulfall");
  assert.match(run(folder, soulfall, "demo"), /Ember Whelp/);
  assert.match(run(folder, soulfall, "content"), /rifts\.cards/);

  const server = spawn(soulfall, ["--port", "0"], { cwd: folder });
  try {
    const [address] = String(await once(server.stdout, "data")).match(/http\S+/);
    const count = await checkServedFiles(address);
    console.log(`From ${source.split("/")[0] || "the tarball"}: the demo runs, and ${count} files are served.`);
  } finally {
    server.kill();
  }
}

const scratch = mkdtempSync(join(tmpdir(), "soulfall-"));
try {
  const tarball = run(".", "npm", "pack", "--loglevel=error", "--pack-destination", scratch).trim().split("\n").at(-1);
  await tryInstalled(join(scratch, "packed"), join(scratch, tarball));
  await tryInstalled(join(scratch, "cloned"), `git+${pathToFileURL(".")}`);
} finally {
  rmSync(scratch, { recursive: true });
}
