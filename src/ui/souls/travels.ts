// What a soul's page knows of the Journey. The Journey's own slots would bring its whole world into this script, so
// these describe only the parts that are read here. They must never be written through.
import * as v from "valibot";
import { ceilingOf } from "../../engine/journey/story.ts";
import type { Journey } from "../../engine/journey/world.ts";
import type { Profile } from "../../save/profile.ts";
import { sittingSlot } from "../../save/sitting.ts";
import { whole } from "../../save/slot.ts";

const BONDS = { key: "bonds", label: "list of companions", schema: v.record(v.string(), whole(1)) };
const PARTY = sittingSlot(
  "journey",
  "Journey",
  v.object({ badges: whole(), companions: v.array(v.object({ key: whole(1) })) }),
);

/** The most that this soul's ratings may add up to, or nothing if it is not on the Journey. */
export function travelCeiling(profile: Profile, soul: number): number | undefined {
  const bonds = profile.read(BONDS);
  const party = profile.read(PARTY)?.state;
  if (!party?.companions.some(({ key }) => bonds?.[key] === soul)) return undefined;
  return ceilingOf({ badges: party.badges } as Journey);
}
