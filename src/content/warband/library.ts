import { BESTIARY } from "../bestiary.ts";
import { ABILITIES } from "./abilities.ts";

export const LIBRARY = { species: BESTIARY, abilities: ABILITIES };
