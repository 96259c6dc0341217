// Every keyword, explained once, for tooltips and for How to play.
import type { Status } from "../engine/combat/fighter.ts";
import { RENT_PERCENT, WEAK_PERCENT } from "../engine/combat/resolve.ts";
import type { Accent, Icon } from "./looks.ts";

export type Term = Status | "block" | "ember" | "cooldown" | "intent" | "skull";

export interface Definition {
  name: string;
  icon: Icon;
  accent: Accent;
  text: string;
}

export const term = (name: string, icon: Icon, accent: Accent, text: string): Definition => ({
  name,
  icon,
  accent,
  text,
});

export const GLOSSARY: Record<Term, Definition> = {
  ember: term("Ember", "icon:burning-embers", "orange", "Pays for cards. You gain 1 each turn."),
  block: term("Block", "icon:checked-shield", "steel", "Soaks up attacks until its bearer's next turn."),
  cooldown: term(
    "Cooldown",
    "icon:empty-hourglass",
    "ash",
    "Turns that a cast card sits out before it is dealt again.",
  ),
  intent: term("Intent", "icon:beast-eye", "cyan", "The foe's next move, with the damage it would do now."),
  skull: term("Skull", "icon:death-skull", "gold", "A third of the foe's HP. Its moves change as each goes dark."),
  burn: term(
    "Burn",
    "icon:flame",
    "amber",
    "Loses this much HP just before the foe's turn, through block. Then Burn falls by 1.",
  ),
  rent: term(
    "Rent",
    "icon:claw-slashes",
    "red",
    `The next attack on its bearer deals ${RENT_PERCENT - 100}% more, and spends 1 Rent.`,
  ),
  weak: term(
    "Weak",
    "icon:broken-bone",
    "ash",
    `Its bearer's next attack deals ${100 - WEAK_PERCENT}% less, and spends 1 Weak.`,
  ),
  stun: term("Stun", "icon:star-swirl", "electric", "The foe loses its next move."),
  ward: term("Ward", "icon:magic-shield", "cyan", "Each Ward cancels one hit, however large or small."),
  thorns: term(
    "Thorns",
    "icon:thorny-vine",
    "grass",
    "Each hit costs the attacker this much HP, until its bearer's next turn.",
  ),
  fury: term(
    "Fury",
    "icon:enrage",
    "fire",
    "Each of its bearer's hits deals this much more, for the rest of the fight.",
  ),
  regrow: term("Regrow", "icon:sprout", "life", "Heals this much each round, unless burning. Then Regrow falls by 1."),
  windup: term(
    "Wind-up",
    "icon:mighty-force",
    "gold",
    "A huge blow comes next. Break the wind-up, and the foe is Stunned instead.",
  ),
};
