// Builds the `soulfall` command into bin/.
import { build } from "esbuild";

const options = {
  bundle: true,
  platform: "node",
  target: "node20",
  external: ["piscina", "sirv", "@polka/compression", "cli-progress"],
  logLevel: "warning",
};

await Promise.all([
  build({ ...options, entryPoints: ["src/lab/main.ts"], outfile: "bin/soulfall.js", format: "esm" }),
  // V8 treats a CommonJS file's functions as constants, and checks a module's at each call, which is 8% slower.
  build({ ...options, entryPoints: ["src/lab/balance/worker.ts"], outfile: "bin/worker.cjs", format: "cjs" }),
]);
