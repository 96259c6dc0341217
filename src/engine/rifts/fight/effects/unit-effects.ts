// The effects that add, remove or command units.
import { STACK_LIMIT } from "../../../combat/fighter.ts";
import { pick } from "../../../core/dice.ts";
import { indexesWhere } from "../../../core/lists.ts";
import { ALLY_LIMIT, CHAIN_LIMIT, FOE_LIMIT } from "../../rules.ts";
import { effectContextOf, perksOf } from "../draft.ts";
import type { Draft, DraftUnit, EffectContext } from "../draft-types.ts";
import { advanceMove, currentForm, draftUnitOf, nextMove, shiftStatus } from "../draft-unit.ts";
import { updateLoadouts } from "../loadout.ts";
import { diceFor } from "../piles.ts";
import { newUnit } from "../state.ts";
import { AT } from "../status-index.ts";
import { victimOf } from "../targeting.ts";
import { foesOf, heroOf, teamOf, unitAt, weakestOf } from "../unit-queries.ts";
import { removeFallen } from "./fallen.ts";
import { fireTraits } from "./triggers.ts";

/** A foe switches to another move, but never one that follows a wind-up. A rival drops its last planned card. */
export function scramble(draft: Draft, { actor }: EffectContext, unit: DraftUnit): void {
  const { fight, events } = draft;
  if (unit.role !== "hero") {
    const { moves } = currentForm(unit);
    const others = indexesWhere(
      moves,
      ({ fromAct }, place) => fromAct <= draft.index.act && place !== unit.move && !moves.at(place - 1)?.windsUp,
    );
    if (others.length > 0) unit.move = pick(diceFor(draft, actor, "effects"), others);
    shiftStatus(events, unit, "windup", -STACK_LIMIT);
  } else if (unit.team === 1 && fight.rival) {
    fight.rival.plan = fight.rival.plan.slice(0, -1);
  }
  events.push({ kind: "scrambled", target: unit.side });
  fireTraits(draft, actor, AT.meddle, unit);
}

/** A foe or an ally makes its current move. */
export function makeMove(draft: Draft, unit: DraftUnit): void {
  const { fight, events } = draft;
  const move = nextMove(unit);
  if (!move || unit.hp === 0) return;
  events.push({ kind: "move", by: unit.side, move: unit.move, phase: unit.phase });
  const aimed = unit.role === "foe" ? (unitAt(fight, unit.aim) ?? heroOf(fight)) : weakestOf(foesOf(fight, unit));
  const target = aimed && move.strikesOne ? victimOf(draft, unit, aimed) : aimed;
  move.resolve(draft, effectContextOf(unit, target));
  if (unit.role === "ally" && target && move.force > 0 && unit.hp > 0)
    shiftStatus(events, unit, "fury", perksOf(draft, unit.team).allyFury);
}

/** If the side is full, its oldest ally is destroyed to make room. If it has no ally, nothing is deployed. */
export function deploy(draft: Draft, actor: DraftUnit, id: string): void {
  const { index, fight, events } = draft;
  const { role, hp } = index.content.kind(id);
  const full = (): boolean => teamOf(fight, actor.team).length >= (actor.team === 0 ? ALLY_LIMIT + 1 : FOE_LIMIT);
  const oldest = full() && teamOf(fight, actor.team).find((unit) => unit.role === "ally");
  if (oldest) {
    oldest.hp = 0;
    removeFallen(draft);
  }
  if (full()) return;
  const { foeHp, foeMight } = fight.setup;
  const maxHp = Math.ceil((hp * (role === "foe" ? foeHp : 100 + perksOf(draft, actor.team).allyHp)) / 100);
  const arrival = newUnit(
    fight.nextKey++,
    { kind: id, role, team: actor.team },
    maxHp,
    role === "foe" ? foeMight : 100,
  );
  const unit = draftUnitOf(index.content, arrival);
  fight.units = [...fight.units, unit];
  updateLoadouts(draft);
  events.push({ kind: "arrived", unit: arrival });
  fireTraits(draft, unit, AT.open);
  fireTraits(draft, actor, AT.deploy, unit);
}

/** This counts towards the chain limit, since allies can activate each other. */
export function activate(draft: Draft, _context: EffectContext, unit: DraftUnit): void {
  if (unit.role !== "ally" || draft.depth > CHAIN_LIMIT) return;
  draft.depth++;
  makeMove(draft, unit);
  advanceMove(unit, draft.index.act);
  draft.depth--;
}

export function scrap(_draft: Draft, context: EffectContext, unit: DraftUnit): void {
  if (unit.role !== "ally") return;
  context.released++;
  unit.hp = 0;
}

export function flee({ fight, events }: Draft, { actor }: EffectContext): void {
  fight.fled = actor.hp;
  fight.units = fight.units.filter((unit) => unit !== actor);
  events.push({ kind: "fled", target: actor.side });
}
