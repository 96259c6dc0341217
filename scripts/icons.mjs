import gameIcons from "@iconify-json/game-icons/icons.json" with { type: "json" };
import { optimize } from "svgo";

/** The names of the icons that a built script asks for. */
export const iconsIn = (script) => [...new Set(script.match(/(?<=")icon:[a-z0-9-]+(?=")/g))].sort();

export function iconStyles(names) {
  const rules = names.map((name) => {
    const body = gameIcons.icons[name.slice("icon:".length)]?.body;
    if (!body) throw new Error(`There is no game icon called "${name}".`);
    // Whole numbers on a grid of 512 are finer than any screen shows an icon, and halve its size.
    const { data: svg } = optimize(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${body}</svg>`, {
      floatPrecision: 0,
    });
    return `[data-icon="${name}"]{--icon:url('data:image/svg+xml,${svg}')}\n`;
  });
  return rules.join("");
}
