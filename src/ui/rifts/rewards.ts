// What a quest promises.
import { RIFTS } from "../../content/rifts/library.ts";
import { lookUp } from "../../engine/kernel/table.ts";
import type { Run } from "../../engine/rifts/run/state.ts";
import type { Profile } from "../../save/profile.ts";
import { PROGRESS } from "../../save/progress.ts";

export function rewardOf(profile: Profile, run: Run): string {
  const { id, name } = lookUp(RIFTS.kinds, lookUp(RIFTS.realms, run.realm).boss);
  return profile.read(PROGRESS)?.captured.includes(id)
    ? `Renown. You hold ${name}'s soul already.`
    : `${name}'s soul, for your collection.`;
}
