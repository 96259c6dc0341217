// An ability's text, generated from what it does.
import type { Ability, Aim, Power, Trigger } from "../../engine/warband/abilities.ts";
import type { Champion } from "../../engine/warband/deck.ts";
import { percentOf } from "../../engine/warband/field.ts";
import type { Style } from "../../engine/warband/styles.ts";

const WHEN: Record<Trigger, string> = {
  deploy: "When deployed",
  strike: "When it strikes a creature",
  struck: "When struck",
  kill: "When its strike kills",
  death: "When it falls",
  roundEnd: "At the round's end",
  aura: "While it stands",
};

const WHOM: Record<Aim, string> = {
  self: "itself",
  neighbours: "its neighbours",
  opposite: "the enemy opposite",
  flanks: "the enemies in the next lanes",
  weakest: "the enemy with the least health",
  enemies: "every enemy",
};

export const EDGE_NAMES = { attack: "attack", guard: "Guard", speed: "Speed" } as const;

type Bearer = Pick<Champion, "attack" | "health">;

function clause(power: Power, bearer?: Bearer): string {
  const amount = (of: keyof Bearer, percent: number, unit: string): string =>
    bearer ? `${percentOf(bearer[of], Math.abs(percent))} ${unit}` : `${Math.abs(percent)}% of its ${of} as ${unit}`;
  switch (power.kind) {
    case "damage":
      return `deals ${amount("attack", power.percent, "damage")} to ${WHOM[power.aim]}`;
    case "poison":
      return `poisons ${WHOM[power.aim]} for ${amount("attack", power.percent, "damage")} a round`;
    case "heal":
      return `gives ${WHOM[power.aim]} ${amount("health", power.percent, "healing")}`;
    case "drain":
      return `gains ${amount("attack", power.percent, "healing")}`;
    case "boost": {
      const much = amount("attack", power.percent, EDGE_NAMES[power.edge]);
      return power.percent < 0 ? `takes ${much} from ${WHOM[power.aim]}` : `gives ${WHOM[power.aim]} ${much}`;
    }
    case "ward":
      return `wards ${WHOM[power.aim]} against one strike`;
    case "nexus":
      return power.amount < 0 ? `deals ${-power.amount} to the enemy nexus` : `mends its own nexus by ${power.amount}`;
    case "draw":
      return "draws a card";
    case "leap":
      return "leaps from a contested lane to the nearest empty one";
    case "return":
      return `stands again, once, with ${bearer ? `${percentOf(bearer.health, power.percent)}` : `${power.percent}% of its`} health`;
  }
}

/** With a `bearer`, the amounts are that creature's own figures. */
export const abilityText = ({ on, does }: Ability, bearer?: Bearer): string =>
  `${WHEN[on]}, it ${clause(does, bearer)}.`;

export const STYLE_TEXT: Record<Style, string> = {
  wild: "Deploys anywhere at all.",
  raider: "Runs for your empty lanes.",
  warden: "Blocks whatever you field.",
  hunter: "Goes wherever it can make a kill.",
  phalanx: "Keeps its creatures shoulder to shoulder.",
  giant: "Always leads with its greatest creature.",
  swarm: "Floods the field with its cheapest.",
  tactician: "Picks the fights that it will win.",
};
