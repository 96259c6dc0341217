// Writes the entry for the challenge: entry/, with index.html at its top, and a zip of what is in it.
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { build } from "esbuild";
import { zipSync } from "fflate";
import { SITE } from "./site.mjs";

const FOLDER = "entry";
const ZIP = "soulfall-entry.zip";
const TOP = [...SITE, "LICENSE", "CREDITS.md"];
const SOURCE = [
  ...TOP,
  ...["src", "test", "scripts", "docs", "build.mjs", "README.md", "CHANGELOG.md", "package.json", "package-lock.json"],
  ...["tsconfig.json", "biome.json", "knip.json", "vitest.config.ts", "playwright.config.ts", ".npmrc", ".gitignore"],
];

const README = `# Soulfall

A dark-fantasy card duel. Open \`index.html\`, or run \`npm start\` and open the address that it prints. Neither needs an
install or a network.

This folder is the built site. The TypeScript, the tests and [the manual](source/README.md) are in \`source/\`, where
\`npm test\` runs them.
`;

rmSync(FOLDER, { recursive: true, force: true });
for (const path of TOP) cpSync(path, join(FOLDER, path), { recursive: true });
for (const path of SOURCE) cpSync(path, join(FOLDER, "source", path), { recursive: true });

const { name, version, description, license, engines } = JSON.parse(readFileSync("package.json", "utf8"));
const manifest = { name, version, description, license, private: true, engines, scripts: { start: "node serve.mjs" } };
writeFileSync(join(FOLDER, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
writeFileSync(join(FOLDER, "README.md"), README);
await build({
  entryPoints: ["src/lab/entry-server.ts"],
  outfile: join(FOLDER, "serve.mjs"),
  bundle: true,
  platform: "node",
  format: "esm",
});

const paths = readdirSync(FOLDER, { recursive: true }).filter((path) => statSync(join(FOLDER, path)).isFile());
const files = paths.sort().map((path) => [path.replaceAll(sep, "/"), readFileSync(join(FOLDER, path))]);
// A fixed date, so that the same sources give the same zip.
writeFileSync(ZIP, zipSync(Object.fromEntries(files), { mtime: new Date(2026, 0, 1) }));
console.log(`Wrote ${FOLDER}/ and ${ZIP}: ${files.length} files.`);
