// The board of trainers, ranked by badges and then by wins.
import type { Journey, World } from "./world.ts";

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
    wins: ended ? wins - 1 : Math.max(40, wins + 1),
    isPlayer: false,
  };
  const rankings = [{ name: "You", badges, wins, isPlayer: true }, first, ...others];
  return rankings.sort((a, b) => b.badges - a.badges || b.wins - a.wins);
}
