// The flow of a run: its start, travel, the results of a fight, and its end.
import { pick, stream } from "../../core/dice.ts";
import { lookUp } from "../../core/id-table.ts";
import { appended } from "../../core/lists.ts";
import type { Library } from "../content-types.ts";
import { capturedIn } from "../fight/capture.ts";
import { openFight } from "../fight/start-fight.ts";
import type { Fight, FightSetup } from "../fight/state.ts";
import { chargeHp, heroOf } from "../fight/unit-queries.ts";
import { ANOMALY_PERCENT, ESCORT_RIFTS, SIGHT, STARTING_GOLD } from "../rules.ts";
import { fightSetup } from "./encounters.ts";
import { openWithFetter, withEasyFetter } from "./fetters.ts";
import { drawMap, inSight, LAST_ACT_MAP, nextRifts } from "./map.ts";
import {
  bareSite,
  bossRelicSite,
  bossSoulSite,
  eventSite,
  giftSite,
  nextEvent,
  peacefulSite,
  soulGifts,
  spoils,
} from "./offers.ts";
import { poolsOf } from "./pools.ts";
import {
  bossFor,
  depthRules,
  diceHere,
  hasEarnedLastAct,
  isLastAct,
  questOf,
  realmFor,
  rollHere,
  runPerks,
} from "./quest.ts";
import { applyRunEffects, growCards } from "./run-effects.ts";
import { type RiftKind, type Run, type RunDraft, type RunPlan, riftOf, type Site, TALLIES, tally } from "./state.ts";

/** How many fights back an encounter is kept from repeating. It is more than a run of three realms holds. */
const FIGHTS_REMEMBERED = 50;
/** The share of its HP that a hero regains between realms, in percent. */
const RECOVERY = { usual: 100, endless: 50 };
const NO_TALLIES = Object.fromEntries(TALLIES.map((name) => [name, 0])) as Run["tallies"];

function enterSite(draft: RunDraft, site: Site): void {
  draft.run.site = site;
  draft.events.push({ kind: "met", site: site.id });
  applyRunEffects(draft, site.gifts);
}

function updateSeen({ library, run }: RunDraft): void {
  run.seen = inSight(run, SIGHT + runPerks(library, run).sight);
}

function openFloor(draft: RunDraft): void {
  const { library, run } = draft;
  const quest = questOf(library, run);
  if (run.floor > run.floors && !quest.rules) {
    [run.boss, run.map] = [library.lastFoe, LAST_ACT_MAP];
  } else {
    run.realm = realmFor(library, quest, run.seed, run.floor);
    run.boss = bossFor(library, run);
    const spec = {
      rows: quest.rows,
      riftsBefore: run.tallies.rifts,
      withRival: poolsOf(library, run.setup).rivals.length > 0,
    };
    run.map = drawMap(stream(run.seed, `map ${run.floor}`), spec);
  }
  run.path = run.pulse = run.seen = [];
  updateSeen(draft);
}

function emptyRun(setup: RunPlan, seed: string, realm: string, hp: number, deck: readonly string[]): Run {
  // biome-ignore format: in the order of the type
  return {
    setup, seed, outcome: "playing", realm, boss: "", floor: 1, floors: 1, map: [], path: [], pulse: [], seen: [], hp,
    maxHp: hp, gold: STARTING_GOLD, deck, relics: [], flasks: [], souls: [], fought: [], abandoned: false, escort: null,
    vow: null, sequels: [], tallies: NO_TALLIES, fight: null, site: null, ahead: [],
  };
}

export function startRun(library: Library, setup: RunPlan, seed: string): Run {
  const heroClass = lookUp(library.heroClasses, setup.heroClass);
  const faction = lookUp(library.factions, setup.faction);
  const { escort, storyEvents, boons, floors = 1, isTutorial } = questOf(library, { setup });
  const run = emptyRun(setup, seed, "", heroClass.hp, [...heroClass.deck, ...faction.deck]);
  const draft: RunDraft = { library, run, events: [] };
  run.floors = floors;
  openFloor(draft);
  for (const id of [faction.passive, ...boons, ...depthRules(library, setup), ...setup.boons])
    applyRunEffects(draft, lookUp(library.boons, id).gives);
  if (escort) run.escort = { id: escort, hp: lookUp(library.kinds, escort).hp, left: null };
  if (setup.startsInFight) {
    if (setup.soul) run.deck = run.deck.with(0, setup.soul);
    travel(draft, pick(stream(seed, "first rift"), nextRifts(run)));
    return run;
  }
  run.site = bareSite("quest");
  run.ahead = [...(storyEvents[0] ? [storyEvents[0]] : []), ...(isTutorial ? [] : ["gifts"])];
  return run;
}

/** A run with no map, which is over when its one fight is. */
export function loneFight(library: Library, setup: FightSetup, seed: string): Run {
  const [faction = "", quest = ""] = [library.factions, library.quests].map((table) => [...table.keys()][0]);
  const run = emptyRun(
    { heroClass: setup.heroClass, faction, quest, boons: [] },
    seed,
    setup.realm,
    setup.maxHp,
    setup.deck,
  );
  const { fight } = openFight(library, setup, seed);
  return { ...run, hp: setup.hp, fight, outcome: fight.outcome };
}

function beginFight(draft: RunDraft, kind: RiftKind | "ambush"): void {
  const { library, run } = draft;
  // Each fight has its own short seed, so that it can be replayed without the run.
  const seed = rollHere(run, `seed of ${kind}`, 0, 36 ** 6).toString(36);
  const setup = fightSetup(library, run, kind);
  const { fight, events } =
    run.setup.startsInFight && run.fought.length === 0
      ? openFight(library, { ...withEasyFetter(setup), firstCard: 0 }, seed)
      : openWithFetter(library, setup, seed, diceHere(run, `fetter of ${kind}`));
  run.fought = appended(run.fought, setup.foes.join()).slice(-FIGHTS_REMEMBERED);
  for (const event of events) draft.events.push(event);
  storeFight(draft, fight);
}

/** Puts a fight that has just opened in the run. It may be over already. */
export function storeFight(draft: RunDraft, fight: Fight): void {
  draft.run.fight = fight;
  if (fight.outcome !== "playing") closeFight(draft, fight);
}

/** Updates the escort's HP, or adds an escort that was just rescued. Returns whether the protected unit survived. */
function updateEscort(run: Run, fight: Fight): boolean {
  const { charge } = fight.setup;
  const hp = chargeHp(fight);
  if (!charge) return true;
  if (run.escort?.id === charge.id) {
    run.escort = hp > 0 ? { ...run.escort, hp } : null;
    return hp > 0;
  }
  if (hp > 0) tally(run, "saved");
  if (charge.id === "escort" && hp > 0) run.escort = { id: charge.id, hp, left: ESCORT_RIFTS };
  return hp > 0;
}

/** Applies the results and rewards of the run's fight, which is over. */
export function closeFight(draft: RunDraft, fight: Fight): void {
  const { library, run } = draft;
  run.hp = heroOf(fight).hp;
  run.flasks = fight.flasks;
  tally(run, "turns", fight.turn);
  const kind = run.ahead[0] === "ambush" ? "ambush" : riftOf(run)?.kind;
  if (kind === "ambush") run.ahead = run.ahead.slice(1);
  if (!kind) {
    run.outcome = fight.outcome;
    return;
  }
  if (fight.outcome === "lost") {
    enterSite(draft, bareSite("lost"));
    return;
  }
  growCards(draft, fight.piles.grown);
  if (run.hp >= fight.setup.hp) tally(run, "flawless");
  const closed = ({ elite: "elites", anchor: "anchors", boss: "bosses" } as const)[kind as "boss"];
  if (closed) tally(run, closed);
  const soul = capturedIn(library, fight);
  if (kind === "boss" && run.ahead.includes("end")) enterSite(draft, bareSite("won", soulGifts(soul)));
  else enterSite(draft, spoils(library, run, kind, updateEscort(run, fight) || kind !== "protection", soul));
}

/** What follows a realm's last rift. */
function stagesAfterBoss(library: Library, run: Run): string[] {
  const { rules } = questOf(library, run);
  const goesOn = rules || run.floor < run.floors || (hasEarnedLastAct(run) && !isLastAct(library, run));
  return goesOn ? ["boss-soul", "boss-relic", "floor"] : ["end"];
}

function takeDueSequels(run: Run): string[] {
  const due = run.sequels.filter(({ rift }) => rift <= run.tallies.rifts);
  run.sequels = run.sequels.filter((sequel) => !due.includes(sequel));
  return due.map(({ id }) => id);
}

export function travel(draft: RunDraft, to: number): void {
  const { library, run } = draft;
  const { storyEvents } = questOf(library, run);
  run.path = appended(run.path, to);
  run.pulse = appended(run.pulse, run.hp);
  tally(run, "rifts");
  const last = riftOf(run)?.kind === "boss";
  const ahead = ["rift"];
  if (run.sequels.length > 0) ahead.unshift(...takeDueSequels(run));
  if (run.escort?.left) run.escort = { ...run.escort, left: run.escort.left - 1 };
  if (run.escort?.left === 0) ahead.push("arrival");
  const storyEvent = storyEvents[run.path.length];
  if (storyEvent) ahead.push(storyEvent);
  if (last) ahead.push(...stagesAfterBoss(library, run));
  const chance = run.path.length === 1 || last ? 0 : ANOMALY_PERCENT + runPerks(library, run).anomalies;
  run.ahead = chance > 0 && rollHere(run, "way", 1, 100) <= chance ? ["anomaly", ...ahead] : ahead;
  moveOn(draft);
}

export function finish({ run, events }: RunDraft, outcome: "won" | "lost"): void {
  run.outcome = outcome;
  run.hp = run.fight ? heroOf(run.fight).hp : run.hp;
  // A rift that was not completed stays in `ahead`, so that it earns no XP.
  const unclosed = run.ahead.includes("rift") || (run.fight !== null && run.fight.outcome !== "won");
  [run.fight, run.site, run.ahead] = [null, null, unclosed ? ["rift"] : []];
  events.push({ kind: "finished", outcome });
}

/** Leaves a site, and goes to the next entry of `ahead` or else to the map. */
export function moveOn(draft: RunDraft): void {
  const { library, run, events } = draft;
  if (run.site?.id === "lost") {
    finish(draft, "lost");
    return;
  }
  const { ahead } = run;
  const next = ahead.at(0);
  run.fight = run.site = null;
  run.ahead = ahead.slice(1);
  switch (next) {
    case undefined:
      updateSeen(draft);
      break;
    case "end":
      finish(draft, "won");
      break;
    case "anomaly":
      enterSite(draft, nextEvent(library, run, "anomaly"));
      break;
    case "ambush":
      // It stays in `ahead` until the fight ends, which is how `closeFight` tells an ambush from the rift's own fight.
      run.ahead = ahead;
      beginFight(draft, "ambush");
      break;
    case "rift": {
      const kind = riftOf(run)?.kind ?? "fight";
      events.push({ kind: "entered", rift: kind });
      const site = peacefulSite(library, run, kind);
      if (site) enterSite(draft, site);
      else beginFight(draft, kind);
      break;
    }
    case "arrival":
      // The reward is gold and upgrades. A relic would make the order of later relics depend on the escort's survival.
      if (run.escort?.left !== 0) {
        moveOn(draft);
        break;
      }
      run.escort = null;
      enterSite(
        draft,
        bareSite("arrival", [
          { kind: "gold", amount: 75 },
          { kind: "hone", amount: 2 },
        ]),
      );
      break;
    case "gifts":
      enterSite(draft, giftSite(library, run));
      break;
    case "boss-soul":
    case "boss-relic": {
      const site = (next === "boss-soul" ? bossSoulSite : bossRelicSite)(library, run);
      if (site.offers.length > 0) enterSite(draft, site);
      else moveOn(draft);
      break;
    }
    case "floor": {
      run.floor++;
      openFloor(draft);
      const percent = RECOVERY[questOf(library, run).rules ? "endless" : "usual"] + runPerks(library, run).recovery;
      const amount = Math.min(run.maxHp - run.hp, Math.round((run.maxHp * percent) / 100));
      enterSite(draft, bareSite("floor", amount > 0 ? [{ kind: "hp", amount }] : []));
      break;
    }
    default:
      enterSite(draft, eventSite(library, run, lookUp(library.storyEvents, next)));
  }
}
