// The roster of lasting heroes, each a record of its own, and the Spire's best climbs.
import * as v from "valibot";
import { QUESTS_IN_A_CAMPAIGN } from "../content/rifts/campaigns/campaign.ts";
import { CAMPAIGNS } from "../content/rifts/campaigns/campaigns.ts";
import { afterRun, type Hero, newHero, RUNS_REMEMBERED, withPower } from "../content/rifts/heroes.ts";
import { RIFTS } from "../content/rifts/library.ts";
import { SPIRE } from "../content/rifts/spire.ts";
import type { Run } from "../engine/rifts/run/state.ts";
import { NameSchema } from "./collection.ts";
import type { Edit } from "./profile.ts";
import { idIn, SeedSchema, type Slot, whole } from "./slot.ts";

export const HERO_PREFIX = "hero:";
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

export function heroSlotAt(key: string): Slot<Hero> {
  const filed = v.check(({ id }: Hero) => key === `${HERO_PREFIX}${id}`, "it is filed under another hero's number");
  return {
    key,
    label: "hero",
    schema: v.pipe(HeroShape, v.check(couldBe, "it has a faction, a vow or powers that it could not have"), filed),
  };
}

export const heroSlot = (id: number): Slot<Hero> => heroSlotAt(`${HERO_PREFIX}${id}`);

/** Oldest first. */
export function allHeroes(edit: Edit): Hero[] {
  return edit
    .keys(HERO_PREFIX)
    .flatMap((key) => edit.get(heroSlotAt(key)) ?? [])
    .sort((a, b) => a.id - b.id);
}

export function addHero(edit: Edit, name: string, pair: Pick<Hero, "calling" | "faction">): Hero {
  const hero = newHero(edit.nextNumber(HERO_PREFIX), name, pair);
  edit.set(heroSlot(hero.id), hero);
  return hero;
}

export function changeHero(edit: Edit, id: number, change: (hero: Hero) => Hero): void {
  const hero = edit.get(heroSlot(id));
  if (hero) edit.set(heroSlot(id), change(hero));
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
