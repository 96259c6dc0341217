// Carries out named deeds, and the traits that answer them.
import type { Side } from "../combat/fighter.ts";
import { resolve } from "../combat/resolve.ts";
import { within } from "../kernel/numbers.ts";
import { lookUp } from "../kernel/table.ts";
import type { Deed, Moment } from "./rules.ts";
import type { DeedSource, Draft } from "./state.ts";

export function shiftEmber({ rules, duel, events }: Draft, by: number): void {
  const total = within(0, duel.ember + by, rules.ember.limit);
  if (total === duel.ember) return;
  events.push({ kind: "ember", change: total - duel.ember, total });
  duel.ember = total;
}

export function perform(draft: Draft, by: Side, source: DeedSource, deed: Deed): void {
  const { duel, events } = draft;
  const actor = by === "hero" ? duel.hero : duel.foe;
  const other = by === "hero" ? duel.foe : duel.hero;
  events.push({ kind: "deed", by, source, id: deed.id });
  for (const effect of deed.does) {
    if (effect.kind === "ember") {
      shiftEmber(draft, effect.amount);
    } else if (effect.kind === "ready") {
      duel.readyOn = {};
      events.push({ kind: "readied" });
    } else {
      resolve(events, duel.foeDice, effect, actor, other);
    }
  }
  events.push({ kind: "done" });
}

/** The hero's boons answer first, in the order won, and then the foe's traits. A trait never raises a moment. */
export function raise(draft: Draft, moment: Moment): void {
  const { rules, duel } = draft;
  for (const id of duel.setup.boons) {
    const boon = lookUp(rules.boons, id);
    const wanted = duel.foe.hp > 0 || moment === "victory";
    if (boon.on === moment && duel.hero.hp > 0 && wanted) perform(draft, "hero", "trait", boon);
  }
  for (const trait of lookUp(rules.foes, duel.foeId).traits) {
    if (trait.on === moment && duel.hero.hp > 0 && duel.foe.hp > 0) perform(draft, "foe", "trait", trait);
  }
}
