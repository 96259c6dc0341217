// Turns cards, kinds and traits into the form that a fight runs: small objects of one shape, with their effects as functions.

import { type IdTable, lookUp } from "../../core/id-table.ts";
import { mapped } from "../../core/lists.ts";
import { memoize } from "../../core/memoize.ts";
import { type Card, type Form, type Library, type Move, type UnitKind, upgradeOf } from "../content-types.ts";
import { type Effect, everyEffect, type Trait } from "../effect-types.ts";
import { measureCard } from "./card-strength.ts";
import type {
  CompiledCard,
  CompiledContent,
  CompiledForm,
  CompiledKind,
  CompiledMove,
  CompiledTrait,
} from "./draft-types.ts";
import { compileEffects } from "./effects/compile-effects.ts";
import { AT, momentBitsOf } from "./status-index.ts";
import { windsUp } from "./unit-queries.ts";

const strikesOne = (does: readonly Effect[]): boolean =>
  does.some((effect) =>
    "does" in effect ? strikesOne(effect.does) : effect.kind === "damage" && effect.to === "target",
  );

const compileTraits = (source: string, traits: readonly Trait[]): CompiledTrait[] =>
  mapped(traits, ({ on, when, every, once, reacts = false, does }) => ({
    source,
    moment: AT[on].number,
    when,
    every,
    oncePerTurn: once === "turn",
    oncePerFight: once === "fight",
    reacts,
    resolve: compileEffects(does),
  }));

const compileCard = (library: Library, card: Card): CompiledCard => ({
  id: card.id,
  rarity: card.rarity,
  sort: card.sort,
  cost: card.cost,
  fleeting: card.fleeting,
  keep: card.keep,
  perks: card.perks,
  aimsAtFoe: card.aim === "foe",
  aimsAtAlly: card.aim === "ally",
  commandsAlly: card.does.some(
    (effect) => (effect.kind === "scrap" || effect.kind === "activate") && effect.to === "ally",
  ),
  hasUpgrade: upgradeOf(library, card.id) !== undefined,
  strength: measureCard(library, card),
  handles: everyEffect(card.does).flatMap((effect) => (effect.kind === "handle" ? effect.handling : [])),
  deploys: everyEffect(card.does).some(({ kind }) => kind === "deploy"),
  strikesOne: strikesOne(card.does),
  resolve: compileEffects(card.does),
  whenSpent: card.whenSpent.length > 0 ? compileEffects(card.whenSpent) : undefined,
  lingers: card.lingers.length > 0 ? compileEffects(card.lingers) : undefined,
  traits: compileTraits(card.id, card.traits),
});

const compileMove = (move: Move): CompiledMove => ({
  force: move.force,
  fromAct: move.fromAct ?? 1,
  windsUp: windsUp(move),
  strikesOne: strikesOne(move.does),
  resolve: compileEffects(move.does),
});

const compileForm = (id: string, { moves, traits }: Form): CompiledForm => ({
  moves: mapped(moves, compileMove),
  traits: compileTraits(id, traits),
});

function compileKind(kind: UnitKind): CompiledKind {
  const { id, role, hp, size, rank } = kind;
  const first = compileForm(id, kind);
  const second = kind.second && {
    form: compileForm(id, kind.second),
    revives: kind.second.revives ?? 0,
    resolve: compileEffects(kind.second.does),
  };
  const traits = [...first.traits, ...(second?.form.traits ?? [])];
  const momentBits = momentBitsOf(traits.filter(({ reacts }) => !reacts));
  const reactionBits = momentBitsOf(traits.filter(({ reacts }) => reacts));
  return { role, hp, size, rank, first, second, momentBits, reactionBits };
}

function compiledOnDemand<Entry, Compiled>(
  table: IdTable<Entry>,
  compile: (entry: Entry) => Compiled,
): (id: string) => Compiled {
  const compiled: Record<string, Compiled> = Object.create(null);
  return (id) => {
    const known = compiled[id];
    if (known) return known;
    compiled[id] = compile(lookUp(table, id));
    return compiled[id];
  };
}

export const compiledContentOf = memoize(
  (library: Library): CompiledContent => ({
    card: compiledOnDemand(library.cards, (card) => compileCard(library, card)),
    kind: compiledOnDemand(library.kinds, compileKind),
    flask: compiledOnDemand(library.flasks, ({ does }) => compileEffects(does)),
    boonTraits: compiledOnDemand(library.boons, ({ id, traits }) => compileTraits(id, traits)),
    effects: compileEffects,
  }),
);
