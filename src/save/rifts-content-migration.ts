// Fits a stored run to today's cards, relics, foes and events.
import { formAt, RIFTS } from "../content/rifts/library.ts";
import { distinct, lookUp } from "../engine/core/id-table.ts";
import { isUpgraded, printedId, upgradeOf } from "../engine/rifts/content-types.ts";
import type { RunEffect } from "../engine/rifts/effect-types.ts";
import { openFight } from "../engine/rifts/fight/start-fight.ts";
import { type Fight, type FightSetup, PILE_NAMES, type Piles, type Unit } from "../engine/rifts/fight/state.ts";
import { ALLY_LIMIT, FOE_LIMIT, HAND_LIMIT } from "../engine/rifts/rules.ts";
import { storeFight } from "../engine/rifts/run/run-flow.ts";
import { type Run, SITES, type Site } from "../engine/rifts/run/state.ts";
import { FIGHT_RESTARTED, type Fitter } from "./content-migration.ts";
import { fitBoons, fitOrigins, fitVow } from "./hero-content-migration.ts";

const FIGHTERS = new Map<string, { name: string }>([...RIFTS.kinds, ...RIFTS.rivals]);
/** What `Run.ahead` can hold besides events. */
const STAGES = ["rift", "anomaly", "ambush", "arrival", "gifts", "boss-soul", "boss-relic", "floor", "end"];

/** An upgraded card becomes its successor's upgrade. */
export function fitCard(id: string, fitter: Fitter): string {
  if (RIFTS.cards.has(id)) return id;
  const card = fitter.idsIn("card", RIFTS.cards)(printedId(id));
  return (isUpgraded(id) && upgradeOf(RIFTS, card)) || card;
}

const fitCards = (ids: readonly string[], fitter: Fitter): string[] => ids.map((id) => fitCard(id, fitter));

const fitFlasks = (ids: readonly string[], fitter: Fitter): string[] => ids.map(fitter.idsIn("flask", RIFTS.flasks));

function fitPiles(piles: Piles, fitter: Fitter): Piles {
  const fitted = { ...piles };
  for (const pile of PILE_NAMES) fitted[pile] = piles[pile].map(({ key, id }) => ({ key, id: fitCard(id, fitter) }));
  return fitted;
}

function fitFightSetup(setup: FightSetup, fitter: Fitter): FightSetup {
  const { charge, flasks } = setup;
  return {
    ...setup,
    realm: fitter.idsIn("realm", RIFTS.realms)(setup.realm),
    heroClass: fitter.idsIn("heroClass", RIFTS.heroClasses)(setup.heroClass),
    deck: fitCards(setup.deck, fitter),
    boons: fitBoons(setup.boons, fitter),
    foes: setup.foes.map(fitter.idsIn("unit", FIGHTERS)).slice(0, FOE_LIMIT),
    ...(charge && { charge: { ...charge, id: fitter.idsIn("unit", RIFTS.kinds)(charge.id) } }),
    ...(flasks && { flasks: fitFlasks(flasks, fitter) }),
  };
}

function fitUnit(unit: Unit, fitter: Fitter): Unit {
  const others = unit.role === "hero" ? RIFTS.rivals : RIFTS.kinds;
  const isPlayer = unit.role === "hero" && unit.team === 0;
  const fit = isPlayer ? fitter.idsIn("heroClass", RIFTS.heroClasses) : fitter.idsIn("unit", others);
  const kind = fit(unit.kind);
  const hasPhases = unit.role === "foe" && lookUp(RIFTS.kinds, kind).second;
  return { ...unit, kind, phase: hasPhases ? unit.phase || 1 : 0 };
}

function fitFight(fight: Fight, fitter: Fitter): Fight {
  const { rival, undo } = fight;
  return {
    ...fight,
    setup: fitFightSetup(fight.setup, fitter),
    units: fight.units.map((unit) => fitUnit(unit, fitter)),
    piles: fitPiles(fight.piles, fitter),
    flasks: fitFlasks(fight.flasks, fitter),
    rival: rival && { piles: fitPiles(rival.piles, fitter), plan: fitCards(rival.plan, fitter) },
    undo: undo && { ...undo, from: fitFight(undo.from, fitter) },
  };
}

/** Whether the fight can continue: fitting changed no unit's kind, every move exists, and today's limits hold. */
function canContinue(stored: Fight, { units, piles }: Fight): boolean {
  const hasValidMove = ({ kind, role, move, phase }: Unit): boolean =>
    role === "hero" || (lookUp(RIFTS.kinds, kind).role === role && move < (formAt({ kind, phase }).moves.length || 1));
  return (
    units.every((unit, place) => unit.kind === stored.units[place]?.kind && hasValidMove(unit)) &&
    units.length <= 1 + ALLY_LIMIT + FOE_LIMIT &&
    piles.hand.length <= HAND_LIMIT
  );
}

function fitRunEffects(runEffects: readonly RunEffect[], faction: string, fitter: Fitter): RunEffect[] {
  return runEffects.map((runEffect) => {
    switch (runEffect.kind) {
      case "card":
      case "bind":
        return { ...runEffect, id: fitCard(runEffect.id, fitter) };
      case "relic":
        return { ...runEffect, id: fitter.idsIn("relic", RIFTS.boons)(runEffect.id) };
      case "flask":
        return { ...runEffect, id: fitter.idsIn("flask", RIFTS.flasks)(runEffect.id) };
      case "soul":
        return { ...runEffect, id: fitter.idsIn("unit", RIFTS.kinds)(runEffect.id) };
      case "sequel":
        return { ...runEffect, id: fitter.idsIn("event", RIFTS.storyEvents)(runEffect.id) };
      case "vow":
        return { ...runEffect, id: fitVow(faction, runEffect.id, fitter) };
      case "gamble":
        return {
          ...runEffect,
          win: fitRunEffects(runEffect.win, faction, fitter),
          lose: fitRunEffects(runEffect.lose, faction, fitter),
        };
      default:
        return runEffect;
    }
  });
}

function fitSite(site: Site, faction: string, fitter: Fitter): Site {
  return {
    ...site,
    id: SITES.some((id) => id === site.id) ? site.id : fitter.idsIn("event", RIFTS.storyEvents)(site.id),
    gifts: fitRunEffects(site.gifts, faction, fitter),
    offers: site.offers.map((offer) => ({
      ...offer,
      gives: fitRunEffects(offer.gives, faction, fitter),
      ...(site.id === "shop" && { extra: true }),
    })),
  };
}

export function fitRun(stored: Run, fitter: Fitter): Run {
  const { setup, escort, vow, site, fight } = stored;
  const origins = fitOrigins(setup, fitter);
  const event = fitter.idsIn("event", RIFTS.storyEvents);
  const realm = fitter.idsIn("realm", RIFTS.realms)(stored.realm);
  const unit = fitter.idsIn("unit", RIFTS.kinds);
  const run: Run = {
    ...stored,
    setup: {
      ...origins,
      quest: fitter.idsIn("quest", RIFTS.quests)(setup.quest),
      boons: fitBoons(setup.boons, fitter),
      ...(setup.soul && { soul: fitCard(setup.soul, fitter) }),
    },
    realm,
    boss: unit(stored.boss || (lookUp(RIFTS.realms, realm).bosses[0] as string)),
    flasks: fitFlasks(stored.flasks, fitter),
    souls: stored.souls.map(unit),
    deck: fitCards(stored.deck, fitter),
    relics: distinct(fitBoons(stored.relics, fitter)),
    escort: escort && { ...escort, id: unit(escort.id) },
    vow: vow === null ? null : fitVow(origins.faction, vow, fitter),
    sequels: stored.sequels.map(({ id, rift }) => ({ id: event(id), rift })),
    fight: fight && fitFight(fight, fitter),
    site: site && fitSite(site, origins.faction, fitter),
    ahead: stored.ahead.map((id) => (STAGES.includes(id) ? id : event(id))),
  };
  if (fight?.outcome === "playing" && run.fight && !canContinue(fight, run.fight)) {
    fitter.notes.add(FIGHT_RESTARTED);
    storeFight({ library: RIFTS, run, events: [] }, openFight(RIFTS, run.fight.setup, fight.seed).fight);
  }
  return run;
}
