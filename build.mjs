// Builds one classic script and one stylesheet for each bundle into assets/. With --check it writes nothing,
// and fails if what is there differs from what it would write.
import { readFile, writeFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { fontStyles } from "./scripts/fonts.mjs";
import { iconStyles, iconsIn } from "./scripts/icons.mjs";

const LATER_BUNDLES = {
  arena: "src/content/arena/arena.ts",
  pages: "src/ui/pages/pages.ts",
  warband: "src/ui/warband/warband.ts",
  journey: "src/ui/journey/journey.ts",
};

async function bundle(name, entry, globalName) {
  const { outputFiles } = await build({
    entryPoints: { [name]: entry },
    globalName,
    outdir: "assets",
    bundle: true,
    minify: true,
    format: "iife",
    target: ["chrome116", "firefox124", "safari17.4"],
    loader: { ".svg": "dataurl" },
    write: false,
  });
  const textOf = (ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
  return { script: textOf(".js"), styles: textOf(".css") };
}

const main = await bundle("main", "src/ui/shell/main.ts");
const mainIcons = iconsIn(main.script);
const files = {
  "assets/main.js": main.script,
  "assets/main.css": (await fontStyles()) + main.styles + iconStyles(mainIcons),
};
for (const [name, entry] of Object.entries(LATER_BUNDLES)) {
  const { script, styles } = await bundle(name, entry, `soulfallScripts.${name}`);
  files[`assets/${name}.js`] = script;
  files[`assets/${name}.css`] = styles + iconStyles(iconsIn(script).filter((icon) => !mainIcons.includes(icon)));
}

const { check } = parseArgs({ options: { check: { type: "boolean" } } }).values;
for (const [path, text] of Object.entries(files)) {
  if (!check) {
    await writeFile(path, text);
  } else if (text !== (await readFile(path, "utf8").catch(() => undefined))) {
    console.error(`${path} is stale. Run "npm run build", and commit the result.`);
    process.exitCode = 1;
  }
}
