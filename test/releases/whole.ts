// What it means for a released save to open whole, across the migrations.
import assert from "node:assert/strict";
import { readLabel, unpackData } from "../../src/save/fight-code.ts";
import { pilesAsIds } from "../engine/rifts/piles.ts";

const FORMAT_2_STATUSES = "burn rent weak stun ward thorns fury regrow windup".split(" ");
const FORMAT_2_MARKS =
  "density intercept taunted evade lock window lure overload redirected wary surge insight twin".split(" ");
const FORMAT_2_BOSSES = {
  caldera: "solharrow",
  "drowned-nave": "ondrath",
  "hollow-wood": "yewgrave",
  "storm-crag": "vaelstrom",
  "geode-deep": "orogoth",
};
const FORMAT_2_KEYS = { heroClass: "calling", sides: "hosts", effects: "whim" };
export const withFormat2Keys = (value) =>
  JSON.parse(JSON.stringify(value).replace(/"(heroClass|sides|effects)":/g, (_, key) => `"${FORMAT_2_KEYS[key]}":`));

const zeros = (names) => Object.fromEntries(names.map((name) => [name, 0]));

const fighterAsFormat2 = (fighter) => ({ ...fighter, statuses: { ...zeros(FORMAT_2_STATUSES), ...fighter.statuses } });

function unitAsFormat2({ phase: _, ...unit }) {
  assert.equal(unit.marks, undefined);
  const { statuses } = fighterAsFormat2(unit);
  const marks = Object.fromEntries(FORMAT_2_MARKS.map((name) => [name, statuses[name] ?? 0]));
  for (const name of FORMAT_2_MARKS) delete statuses[name];
  const counts = Object.fromEntries([...unit.counts.entries()].filter(([, count]) => count > 0));
  return { ...unit, statuses, marks, counts };
}

export function stateAsFormat2(key, state) {
  if (key === "game:rifts") return runAsFormat2(state);
  if (key === "game:warband") return contestAsFormat2(state);
  const isDuel = ["game:duel", "game:arena", "game:daily"].includes(key);
  return isDuel ? { ...state, hero: fighterAsFormat2(state.hero), foe: fighterAsFormat2(state.foe) } : state;
}

function contestAsFormat2({ battle, ...contest }) {
  const sides = battle.sides.map(({ saved, ...side }) => {
    assert.equal(saved, 0);
    return side;
  });
  return { ...contest, battle: { ...battle, sides } };
}

/** Creatures no longer withdraw, so the rounds that one has stood are the only thing that is dropped. */
const withoutRoundsStood = (records) =>
  JSON.parse(JSON.stringify(records, (key, value) => (key === "stood" ? undefined : value)));

/** What format 3 added must be empty, or say what was true of every run before it. */
function runAsFormat2({ boss, floors, flasks, souls, fought, sequels, abandoned, tallies, fight, site, ...run }) {
  const { bossRelics, bosses, flawless, ...oldTallies } = tallies;
  assert.deepEqual(
    [floors, flasks, souls, fought, sequels, abandoned, bossRelics, bosses, flawless],
    [1, [], [], [], [], false, 0, 0, 0],
  );
  assert.equal(boss, FORMAT_2_BOSSES[run.realm]);
  return {
    ...run,
    tallies: oldTallies,
    fight: fight && riftsFightAsFormat2(fight),
    site: site && { ...site, offers: site.offers.map(({ extra: _, ...offer }) => offer) },
  };
}

function pilesAsFormat2({ grown, ...piles }) {
  assert.deepEqual(grown, []);
  return pilesAsIds(piles);
}

function riftsFightAsFormat2({ nextCardKey: _, flasks, fetter, units, piles, rival, undo, ...fight }) {
  assert.deepEqual([flasks, fetter], [[], null]);
  return {
    ...fight,
    units: units.map(unitAsFormat2),
    piles: pilesAsFormat2(piles),
    rival: rival && { ...rival, piles: pilesAsFormat2(rival.piles) },
    undo: undo && { ...undo, from: riftsFightAsFormat2(undo.from) },
  };
}

/** A record of today's format, written out again as formats 1 and 2 held it. */
function asFormat2(key, record) {
  if (key.startsWith("fight:")) {
    const { code, ...fight } = record;
    const { rulesVersion, data } = readLabel(code);
    const [setup, , actions, fingerprint] = unpackData(data).contents;
    return { ...fight, rulesVersion, setup, actions, ...(fingerprint && { fingerprint }) };
  }
  if (!key.startsWith("game:")) return record;
  const { actionLog, replayCode: _, ...game } = record;
  return {
    ...game,
    state: stateAsFormat2(key, game.state),
    trail: actionLog && { rulesVersion: 1, actions: actionLog },
  };
}

const boutSummary = ({ opponent, clash: { seed, outcome } }) => ({ name: opponent.name, seed, outcome });

/** The Journey's battles have new rules, so of a battle only the opponent, the seed and the result must be kept. */
function withJourneysSummarised({ "game:journey": journey, "game:versus": versus, ...records }) {
  if (versus) records["game:versus"] = boutSummary(versus.state);
  if (!journey) return records;
  const { seed, at, explored, beaten, badges, swaps, battles, wins, turns, ended, nextKey, companions, scene } =
    journey.state;
  const team = companions.map(({ hp: _, ...companion }) => companion);
  const kept = { seed, at, explored, beaten, badges, swaps, battles, wins, turns, ended, nextKey, team };
  return { ...records, "game:journey": { ...kept, ...scene, bout: scene.bout && boutSummary(scene.bout) } };
}

/** Fails unless `opened` holds every record of a format 1 or 2 save, with nothing lost, added or set aside. */
export function expectWhole(released, opened) {
  const restored = Object.entries(opened).map(([key, record]) => [key, asFormat2(key, record)]);
  assert.deepEqual(
    withJourneysSummarised(withFormat2Keys(Object.fromEntries(restored))),
    withJourneysSummarised(withoutRoundsStood(released)),
  );
}
