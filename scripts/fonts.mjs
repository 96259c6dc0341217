// Fonts as data: URIs, the only kind that a sandbox loads, cut down to the characters that the game draws.
import { readFile } from "node:fs/promises";
import subsetFont from "subset-font";

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const TEXT = `${ASCII}\u00a0·–−×…“”’øá`;

const FACES = [
  { family: "Cinzel", file: "cinzel/files/cinzel-latin-700-normal", text: TEXT },
  { family: "Alegreya", file: "alegreya/files/alegreya-latin-500-normal", text: TEXT },
  { family: "Soulfall Glyphs", file: "noto-sans-symbols/files/noto-sans-symbols-symbols-400-normal", text: "⚔→" },
  { family: "Soulfall Glyphs", file: "noto-sans-symbols-2/files/noto-sans-symbols-2-symbols-400-normal", text: "✣♨✦" },
];

async function fontFace({ family, file, text }) {
  const whole = await readFile(`node_modules/@fontsource/${file}.woff2`);
  const subset = await subsetFont(whole, text, {
    targetFormat: "woff2",
    keepFeatures: ["kern", "lnum"],
    noHinting: true,
  });
  const codes = [...text].map((glyph) => `U+${glyph.codePointAt(0).toString(16)}`);
  // Two files share the glyph family, so each must say what it holds. Their own line metrics are far too tall.
  const glyphs =
    text === TEXT ? "" : `unicode-range:${codes};ascent-override:85%;descent-override:15%;line-gap-override:0%;`;
  return `@font-face{font-family:"${family}";${glyphs}src:url(data:font/woff2;base64,${subset.toString("base64")})}\n`;
}

export const fontStyles = async () => (await Promise.all(FACES.map(fontFace))).join("");
