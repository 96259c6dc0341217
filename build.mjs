// Builds one classic script and one stylesheet for each bundle into assets/. With --check it writes nothing,
// and fails if what is there differs from what it would write.
import { readFile, writeFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { fontStyles } from "./scripts/fonts.mjs";
import { iconStyles, iconsIn } from "./scripts/icons.mjs";

const LATER_BUNDLES = {
  arena: "src/content/arena/arena.ts",
  daily: "src/ui/daily/daily.ts",
  pages: "src/ui/pages/pages.ts",
  rifts: "src/ui/rifts/rifts.ts",
  warband: "src/ui/warband/warband.ts",
  journey: "src/ui/journey/journey.ts",
};

async function bundle(name, entry, globalName) {
  const { outputFiles, metafile } = await build({
    entryPoints: { [name]: entry },
    globalName,
    outdir: "assets",
    bundle: true,
    minify: true,
    format: "iife",
    target: ["chrome116", "firefox124", "safari17.4"],
    loader: { ".svg": "dataurl" },
    write: false,
    metafile: true,
  });
  const textOf = (ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
  return { script: textOf(".js"), styles: textOf(".css"), sources: Object.keys(metafile.inputs) };
}

/** These hold content whose icons they never show, or leave to its own stylesheet. */
const WITHOUT_CONTENT_ICONS = ["pages", "daily"];

async function iconsShown(name, { script, sources }) {
  if (!WITHOUT_CONTENT_ICONS.includes(name)) return iconsIn(script);
  const views = await Promise.all(
    sources.filter((path) => path.startsWith("src/ui/")).map((path) => readFile(path, "utf8")),
  );
  return iconsIn(views.join("")).filter((icon) => script.includes(`"${icon}"`));
}

const main = await bundle("main", "src/ui/shell/main.ts");
const mainIcons = iconsIn(main.script);
const files = {
  "assets/main.js": main.script,
  "assets/main.css": (await fontStyles()) + main.styles + iconStyles(mainIcons),
};
for (const [name, entry] of Object.entries(LATER_BUNDLES)) {
  const built = await bundle(name, entry, `soulfallScripts.${name}`);
  const icons = (await iconsShown(name, built)).filter((icon) => !mainIcons.includes(icon));
  files[`assets/${name}.js`] = built.script;
  files[`assets/${name}.css`] = built.styles + iconStyles(icons);
}

const worker = await bundle("coach", "src/ui/replay/worker.ts");
files["assets/coach.js"] =
  `(globalThis.soulfallScripts ??= {}).coach = { source: ${JSON.stringify(worker.script)} };\n`;

const { check } = parseArgs({ options: { check: { type: "boolean" } } }).values;
for (const [path, text] of Object.entries(files)) {
  if (!check) {
    await writeFile(path, text);
  } else if (text !== (await readFile(path, "utf8").catch(() => undefined))) {
    console.error(`${path} is stale. Run "npm run build", and commit the result.`);
    process.exitCode = 1;
  }
}
