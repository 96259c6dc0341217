// Save files, as a file input takes them.
import { newSoul } from "../../src/engine/souls/soul.ts";

export const fileOf = (text) => ({ name: "save.json", mimeType: "application/json", buffer: Buffer.from(text) });

export const saveOf = (records) => fileOf(JSON.stringify({ game: "soulfall", format: 1, records }));

export function saveWithSouls(souls) {
  const records = souls.map((soul, index) => [`soul:${index + 1}`, { ...newSoul(index + 1, soul.species), ...soul }]);
  return saveOf(Object.fromEntries(records));
}
