// Builds a fight from its setup, and plays it up to the player's first action.

import { pick } from "../../core/dice.ts";
import { emptyList } from "../../core/lists.ts";
import type { Library } from "../content-types.ts";
import { diceOf } from "./draft.ts";
import type { Draft, DraftFight, DraftUnit } from "./draft-types.ts";
import { fireTraits } from "./effects/triggers.ts";
import { fightIndexOf } from "./fight-index.ts";
import { draftUnitsOf, newDraft, stateOf } from "./new-draft.ts";
import {
  cardInstances,
  type Fight,
  type FightEvent,
  type FightSetup,
  fightDice,
  HERO,
  newPiles,
  newUnit,
} from "./state.ts";
import { AT } from "./status-index.ts";
import { openRound, settle } from "./turn.ts";
import { heroOf, movesIn } from "./unit-queries.ts";

export interface OpenedFight {
  fight: Fight;
  events: FightEvent[];
}

/** An ordinary foe starts at one of its first two moves, so that identical foes do not act in step. */
function chooseFirstMove(draft: Draft, foe: DraftUnit): void {
  const kind = foe.entry;
  if (kind?.size) foe.move = pick(diceOf(draft, "foe"), movesIn(kind.first, draft.fight.setup.act).slice(0, 2));
}

export function openFight(library: Library, setup: FightSetup, seed: string): OpenedFight {
  const index = fightIndexOf(library, setup);
  const hero = newUnit(HERO, { kind: setup.heroClass, role: "hero", team: 0 }, setup.maxHp);
  hero.hp = setup.hp;
  const units = [hero];
  if (setup.charge) {
    const { id, hp } = setup.charge;
    const charge = newUnit(
      units.length,
      { kind: id, role: "charge", team: 0 },
      Math.max(hp, index.content.kind(id).hp),
    );
    charge.hp = hp;
    units.push(charge);
  }
  let rival: Fight["rival"] = null;
  for (const id of setup.foes) {
    const person = library.rivals.get(id);
    const kind = person ? undefined : index.content.kind(id);
    const maxHp = Math.ceil((((person ?? kind)?.hp ?? 1) * setup.foeHp) / 100);
    const foe = newUnit(units.length, { kind: id, role: person ? "hero" : "foe", team: 1 }, maxHp, setup.foeMight);
    if (kind?.second) foe.phase = 1;
    if (person) rival = { piles: newPiles(cardInstances(person.deck, setup.deck.length)), plan: [] };
    units.push(foe);
  }

  const piles = newPiles(index.deck);
  const nextKey = units.length;
  const fight: DraftFight = {
    setup,
    seed,
    turn: 0,
    outcome: "playing",
    units: draftUnitsOf(index, units),
    nextKey,
    nextCardKey: piles.draw.length + (rival?.piles.draw.length ?? 0),
    piles,
    rival,
    asks: emptyList(),
    fled: 0,
    flasks: setup.flasks ?? [],
    fetter: setup.fetter ? "open" : null,
    dice: fightDice(seed),
    undo: null,
  };
  const draft = newDraft(index, fight);
  const starting = fight.units;
  heroOf(fight).might += index.boonPerks.might;
  for (const unit of starting) if (unit.role === "foe") chooseFirstMove(draft, unit);
  openRound(draft);
  // Only the starting units: `deploy` has already fired "open" for any that arrived since.
  for (const unit of starting) fireTraits(draft, unit, AT.open);
  settle(draft);
  return { fight: stateOf(draft), events: draft.events };
}

export const isBeforeFirstCard = ({ turn, piles }: Fight): boolean => turn === 1 && piles.played === 0;
