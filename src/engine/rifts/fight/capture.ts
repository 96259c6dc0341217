// Which foes leave their souls: an elite or a boss always, and an ordinary foe if its fetter is met.
import type { Library } from "../content-types.ts";
import type { Draft, DraftFight, DraftUnit, Felling } from "./draft-types.ts";
import { type Fetter, type FetterKind, type Fight, HERO } from "./state.ts";
import { keyOfFoe } from "./unit-queries.ts";

/** "swift" and "first" ask nothing of the blow itself. They are lost earlier, by time or by another foe's fall. */
const IS_MET: Record<FetterKind, (felling: Felling, fetter: Fetter) => boolean> = {
  blow: ({ blow }, { amount }) => blow >= amount,
  exact: ({ blow, hpBefore }) => blow === hpBefore,
  swift: () => true,
  first: () => true,
  timed: ({ move }, { amount }) => move === amount,
  indirect: ({ isHerosAttack }) => !isHerosAttack,
  combo: ({ card }, { amount }) => card >= amount,
};

function fellingOf({ events, fight }: Draft, { side, move, hpBefore }: DraftUnit): Felling {
  let hp = hpBefore;
  let attacker: number | undefined;
  const standing = fight.units.filter((unit) => unit.hp > 0).map((unit) => unit.side);
  const felling = { key: side, turn: fight.turn, blow: 0, hpBefore: hp, isHerosAttack: false, card: 0, move, standing };
  for (const event of events) {
    const { kind } = event;
    if (kind === "card" && event.by === HERO) felling.card = fight.piles.played + 1;
    if ((kind !== "attack" && kind !== "wound" && kind !== "heal") || event.target !== side || hp === 0) continue;
    if (kind === "attack") attacker = event.by;
    if (kind === "wound") {
      felling.blow = event.amount;
      felling.hpBefore = hp;
      felling.isHerosAttack = event.cause === "attack" && attacker === HERO;
    }
    if (kind !== "attack") hp = event.hp;
  }
  return felling;
}

/** The key of the foe whose fetter can still be met. */
export const fetteredKey = ({ setup, fetter }: Fight | DraftFight): number | undefined =>
  fetter === "open" && setup.fetter ? keyOfFoe(setup, setup.fetter.foe) : undefined;

/** What a foe's fall does to an open fetter on the foe with this key. */
export function fetterAfter(felling: Felling, fetter: Fetter, key: number): "open" | "met" | "lost" {
  if (felling.key === key) return IS_MET[fetter.kind](felling, fetter) ? "met" : "lost";
  // Two foes that fall to one effect are both the first.
  return fetter.kind === "first" && felling.standing.includes(key) ? "lost" : "open";
}

/** Call it for each foe that falls. */
export function checkCapture(draft: Draft, fallen: DraftUnit): void {
  const { index, fight, events } = draft;
  if (fallen.entry?.rank) events.push({ kind: "captured", target: fallen.side });
  draft.lookahead?.fellings.push(fellingOf(draft, fallen));
  const fettered = fetteredKey(fight);
  const { fetter } = fight.setup;
  if (fettered === undefined || !fetter) return;
  const looseResult = fallen.side === fettered ? "met" : "open";
  const isLoose = index.boonPerks.looseFetters > 0;
  fight.fetter = isLoose ? looseResult : fetterAfter(fellingOf(draft, fallen), fetter, fettered);
  if (fight.fetter !== "open")
    events.push({ kind: fight.fetter === "met" ? "captured" : "fetterLost", target: fettered });
}

/** Call it as each round opens. */
export function lapseFetter(draft: Draft): void {
  const { setup, turn } = draft.fight;
  const fettered = fetteredKey(draft.fight);
  if (fettered === undefined || turn <= (setup.fetter?.lastTurn ?? 0)) return;
  draft.fight.fetter = "lost";
  draft.events.push({ kind: "fetterLost", target: fettered });
}

/** The species whose soul a fight has yielded. A fight that is lost yields none. */
export function capturedIn({ kinds }: Library, { setup, outcome, fetter }: Fight): string | undefined {
  if (outcome !== "won") return undefined;
  return fetter === "met" ? setup.foes[setup.fetter?.foe ?? 0] : setup.foes.find((id) => kinds.get(id)?.rank);
}
