// What follows a battle: its XP, the winner's recruit, and the way to the next.
import { BESTIARY } from "../../content/bestiary.ts";
import { LIBRARY } from "../../content/warband/library.ts";
import { rivalAt } from "../../content/warband/rivals.ts";
import { abilityText } from "../../content/warband/wording.ts";
import { counted } from "../../content/words.ts";
import { lookUp } from "../../engine/kernel/table.ts";
import { REACH } from "../../engine/souls/growth.ts";
import { canLevel } from "../../engine/souls/soul.ts";
import { type Contest, type ContestAction, type Rival, xpEarned } from "../../engine/warband/contest.ts";
import { soulSlot } from "../../save/collection.ts";
import { fieldedDeck } from "../../save/decks.ts";
import type { Edit } from "../../save/profile.ts";
import { soulsThatFought } from "../../save/warband-mode.ts";
import { creatureArt, rarityMark } from "../kit/creature.ts";
import { choices, type DialogSpec } from "../kit/dialog.ts";
import { button, el } from "../kit/dom.ts";
import { way } from "../shell/overlay.ts";
import { nextRung } from "./mode.ts";

export interface Ways {
  press(action: ContestAction): void;
  challenge(rival: Rival): void;
}

const VERDICTS = {
  playing: { title: "", kind: "" },
  won: { title: "THE NEXUS IS YOURS", kind: "triumph" },
  lost: { title: "YOUR NEXUS BREAKS", kind: "lost" },
  drawn: { title: "BOTH NEXUSES BREAK", kind: "captured" },
};

function recruitButton({ press }: Ways, id: string): HTMLElement {
  const species = lookUp(BESTIARY, id);
  const [first] = species.unlocks;
  return button(
    { class: "reward", "data-action": "recruit" },
    () => press({ kind: "recruit", species: id }),
    creatureArt(species, "eager"),
    el("span", "reward-name", species.name),
    el("span", "reward-sort", rarityMark(species), ` · up to level ${REACH[species.rarity].topLevel}`),
    el("span", "reward-text", first && `${first.ability.name}: ${abilityText(first.ability)}`),
  );
}

function onward(edit: Edit, { challenge }: Ways, { rival, battle }: Contest): HTMLElement[] {
  const again = battle.outcome !== "won";
  const next = again ? { ...rival, deck: battle.decks[1] } : rivalAt(nextRung(edit));
  const { fault } = fieldedDeck(edit);
  const ready = battle.decks[0].filter(({ soul: id, species }) => {
    const soul = id === undefined ? undefined : edit.get(soulSlot(id));
    return soul && canLevel(lookUp(BESTIARY, species), soul);
  });
  const link = (route: string, label: string): HTMLElement => el("a", { class: "quiet", href: `#/${route}` }, label);
  const label = again ? "TRY AGAIN" : `NEXT: ${next.name.toUpperCase()}`;
  return [
    el("p", "objection", fault),
    choices(
      way(fault ? "borrow" : "next", "bronze", fault ? "FIGHT ON WITH STAND-INS" : label, () => challenge(next)),
      fault && link("decks", "Fix the deck"),
      link("souls", ready.length > 0 ? `Level up: ${ready.length} ready` : "Souls"),
      link("ladder", "Camp"),
    ),
  ];
}

export function aftermath(edit: Edit, ways: Ways, contest: Contest): DialogSpec {
  const { title, kind } = VERDICTS[contest.battle.outcome];
  const earners = soulsThatFought(contest).length;
  const xp = xpEarned(LIBRARY, contest.battle);
  const earned = earners > 0 && [
    el("p", "overlay-gain", `+${xp} XP`),
    el("p", "remark", `each, for the ${counted(earners, "soul")} that took the field`),
  ];
  const { hosts, outcome } = contest.battle;
  const byCollapse = outcome !== "drawn" && hosts.every(({ nexus }) => nexus === 0);
  const tieBreak =
    byCollapse &&
    el("p", {}, `The collapse broke both, and ${outcome === "won" ? "yours" : "theirs"} was the healthier.`);
  if (contest.offer.length === 0)
    return { title, kind, body: [tieBreak, ...(earned || []), ...onward(edit, ways, contest)] };
  const recruits = el("div", "rewards", ...contest.offer.map((id) => recruitButton(ways, id)));
  return {
    title,
    kind: `${kind} rewarding`,
    body: [tieBreak, ...(earned || []), el("p", {}, "One of these will join you."), recruits],
  };
}
