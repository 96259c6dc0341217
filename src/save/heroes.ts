// The roster of lasting heroes, and the Spire's best climbs.
import * as v from "valibot";
import { QUESTS_IN_A_CAMPAIGN } from "../content/rifts/campaigns/campaign.ts";
import { CAMPAIGNS } from "../content/rifts/campaigns/campaigns.ts";
import { afterRun, type Hero, newHero, RUNS_REMEMBERED, withPower } from "../content/rifts/heroes.ts";
import { RIFTS } from "../content/rifts/library.ts";
import { SPIRE } from "../content/rifts/spire.ts";
import type { Run } from "../engine/rifts/run/state.ts";
import type { Edit } from "./profile.ts";
import { registerOf } from "./register.ts";
import { idIn, SeedSchema, type Slot, whole } from "./slot.ts";
import { NameSchema } from "./soul-schema.ts";

const CLIMBS_KEPT = 10;

const pairing = { calling: idIn(RIFTS.callings), faction: idIn(RIFTS.factions) };

const HeroShape: v.GenericSchema<unknown, Hero> = v.object({
  id: whole(1),
  name: NameSchema,
  ...pairing,
  xp: whole(),
  powers: v.array(v.string()),
  cleared: whole(0, QUESTS_IN_A_CAMPAIGN),
  vow: v.nullable(v.string()),
  runs: v.pipe(
    v.array(v.object({ quest: idIn(RIFTS.quests), won: v.boolean(), floor: whole(1), rifts: whole(), xp: whole() })),
    v.maxLength(RUNS_REMEMBERED),
  ),
});

function couldBe(hero: Hero): boolean {
  const { calling, faction, vow, powers } = hero;
  const legal = RIFTS.factions.get(faction)?.callings.includes(calling) === true;
  return (
    legal &&
    (vow === null || CAMPAIGNS.get(faction)?.paths.has(vow) === true) &&
    withPower(hero, "").powers.length === powers.length
  );
}

const HeroSchema = v.pipe(HeroShape, v.check(couldBe, "it has a faction, a vow or powers that it could not have"));

export const HEROES = registerOf("hero", HeroSchema);
export const { prefix: HERO_PREFIX, slot: heroSlot, all: allHeroes, change: changeHero } = HEROES;

export function addHero(edit: Edit, name: string, pair: Pick<Hero, "calling" | "faction">): Hero {
  return HEROES.add(edit, (id) => newHero(id, name, pair));
}

const ClimbSchema = v.object({ name: NameSchema, ...pairing, floor: whole(1), rifts: whole(), seed: SeedSchema });
export type Climb = v.InferOutput<typeof ClimbSchema>;

/** Best first. A record outlives its hero. */
export const CLIMBS: Slot<Climb[]> = {
  key: "climbs",
  label: "list of Spire records",
  schema: v.pipe(v.array(ClimbSchema), v.maxLength(CLIMBS_KEPT)),
};

export function payHero(edit: Edit, run: Run): void {
  const { hero, calling, faction, quest } = run.setup;
  if (!hero) return;
  changeHero(edit, hero.id, (before) => afterRun(before, run));
  if (quest !== SPIRE.id || run.tallies.rifts === 0) return;
  const climb = { name: hero.name, calling, faction, floor: run.floor, rifts: run.tallies.rifts, seed: run.seed };
  edit.set(CLIMBS, [...(edit.get(CLIMBS) ?? []), climb].sort((a, b) => b.rifts - a.rifts).slice(0, CLIMBS_KEPT));
}
