// Save files as a file input takes them, and records as the page keeps them.
import { newSoul } from "../../src/engine/souls/soul.ts";

export const fileOf = (text) => ({ name: "save.json", mimeType: "application/json", buffer: Buffer.from(text) });

export const saveOf = (records) => fileOf(JSON.stringify({ game: "soulfall", format: 1, records }));

export function saveWithSouls(souls) {
  const records = souls.map((soul, index) => [`soul:${index + 1}`, { ...newSoul(index + 1, soul.species), ...soul }]);
  return saveOf(Object.fromEntries(records));
}

/** Runs in the page. The read waits its turn behind any write that has begun. */
async function readStore([method, key]) {
  const settled = (request) => new Promise((done) => request.addEventListener("success", () => done(request.result)));
  const database = await settled(indexedDB.open("soulfall"));
  const found = await settled(database.transaction("profile").objectStore("profile")[method](key));
  database.close();
  return found;
}

export const stored = (page, key) => page.evaluate(readStore, ["get", key]);
export const allStored = (page) => page.evaluate(readStore, ["getAll"]);
