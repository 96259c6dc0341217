// The script that holds Warband and the collection of souls.
import "./warband.css";

export { souls } from "../souls/collection.ts";
export { decks } from "./deck-builder.ts";
export { challenge, ladder } from "./ladder.ts";
export { warband } from "./screen.ts";
