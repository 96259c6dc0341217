// Which foes leave their souls: an elite or a boss always, and an ordinary foe if its fetter is met.
import type { Library } from "../content-types.ts";
import type { Draft } from "./draft.ts";
import type { DraftUnit } from "./draft-unit.ts";
import { type Fetter, type FetterKind, type Fight, HERO } from "./state.ts";
import { keyOfFoe, unitAt } from "./unit-queries.ts";

/** How a unit was felled. */
interface Felling {
  /** The HP that the last wound would have taken, and the HP that there was to take. */
  blow: number;
  hpBefore: number;
  isHerosAttack: boolean;
  /** Which of the turn's cards did it, from 1. Zero if it was not a card. */
  card: number;
  move: number;
}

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

function fellingOf({ events, fetteredHp, fight }: Draft, { side, move }: DraftUnit): Felling {
  let hp = fetteredHp;
  let attacker: number | undefined;
  const felling = { blow: 0, hpBefore: hp, isHerosAttack: false, card: 0, move };
  for (const event of events) {
    if (event.kind === "card" && event.by === HERO) felling.card = fight.piles.played + 1;
    if (!("target" in event) || event.target !== side || hp === 0) continue;
    if (event.kind === "attack") attacker = event.by;
    if (event.kind === "wound") {
      felling.blow = event.amount;
      felling.hpBefore = hp;
      felling.isHerosAttack = event.cause === "attack" && attacker === HERO;
    }
    if (event.kind === "wound" || event.kind === "heal") hp = event.hp;
  }
  return felling;
}

/** The key of the foe whose fetter can still be met. */
export const fetteredKey = ({ setup, fetter }: Fight): number | undefined =>
  fetter === "open" && setup.fetter ? keyOfFoe(setup, setup.fetter.foe) : undefined;

export const fetteredHpIn = (fight: Fight): number =>
  fight.fetter === "open" ? (unitAt(fight, fetteredKey(fight))?.hp ?? 0) : 0;

function loseFetter({ fight, events }: Draft, target: number): void {
  fight.fetter = "lost";
  events.push({ kind: "fetterLost", target });
}

/** Call it for each foe that falls. */
export function checkCapture(draft: Draft, fallen: DraftUnit): void {
  const { fight, events } = draft;
  if (fallen.entry?.rank) events.push({ kind: "captured", target: fallen.side });
  const fettered = fetteredKey(fight);
  const { fetter } = fight.setup;
  if (fettered === undefined || !fetter) return;
  const isLoose = draft.index.boons.perks.looseFetters > 0;
  if (fallen.side !== fettered) {
    // Two foes that fall to one effect are both the first.
    if (fetter.kind === "first" && !isLoose && unitAt(fight, fettered)?.hp) loseFetter(draft, fettered);
  } else if (isLoose || IS_MET[fetter.kind](fellingOf(draft, fallen), fetter)) {
    fight.fetter = "met";
    events.push({ kind: "captured", target: fettered });
  } else {
    loseFetter(draft, fettered);
  }
}

/** Call it as each round opens. */
export function lapseFetter(draft: Draft): void {
  const { setup, turn } = draft.fight;
  const fettered = fetteredKey(draft.fight);
  if (fettered !== undefined && turn > (setup.fetter?.lastTurn ?? 0)) loseFetter(draft, fettered);
}

/** The species whose soul a fight has yielded. A fight that is lost yields none. */
export function capturedIn({ kinds }: Library, { setup, outcome, fetter }: Fight): string | undefined {
  if (outcome !== "won") return undefined;
  return fetter === "met" ? setup.foes[setup.fetter?.foe ?? 0] : setup.foes.find((id) => kinds.get(id)?.rank);
}
