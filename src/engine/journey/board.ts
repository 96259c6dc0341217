// The board of trainers, ranked by badges and then by wins.
import type { Journey, World } from "./world.ts";

/** The champion's wins at the outset. Nobody reaches the last match with fewer, so they never have to fall. */
const CHAMPION_WINS = 20;

export interface Ranking {
  name: string;
  badges: number;
  wins: number;
  isPlayer: boolean;
}

export function boardOf({ climbers, champion, gyms }: World, { battles, wins, badges, ended }: Journey): Ranking[] {
  const others = climbers.map(({ name, battlesPerBadge, winPercent }) => ({
    name,
    // The last badge is the champion's and the player's alone, so the last match is always for the top.
    badges: Math.min(gyms.length - 1, Math.floor(battles / battlesPerBadge)),
    wins: Math.floor((battles * winPercent) / 100),
    isPlayer: false,
  }));
  const first = {
    name: champion.name,
    badges: gyms.length,
    // Level with the player, and ahead on the tie, so that winning the last match is what overtakes.
    wins: ended ? wins - 1 : Math.max(CHAMPION_WINS, wins),
    isPlayer: false,
  };
  const rankings = [first, { name: "You", badges, wins, isPlayer: true }, ...others];
  return rankings.sort((a, b) => b.badges - a.badges || b.wins - a.wins);
}
