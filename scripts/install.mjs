// Installs the packages unless they are already newer than the lockfile, so that every script works on a fresh clone.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
  // Standard output is left to the script that follows, which may be printing JSON.
  execSync("npm ci --include=dev", { stdio: ["ignore", process.stderr, process.stderr] });
}
