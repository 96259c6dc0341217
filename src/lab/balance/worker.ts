// The entry of each thread in the pool. Its exports are the games that it can be asked to play.

export { playBattle } from "./battles.ts";
export { playContest, playRivalBout } from "./campaigns/bouts.ts";
export { playCareer } from "./campaigns/careers.ts";
export { playVenture } from "./campaigns/ventures.ts";
export { playBlunder } from "./coach/blunders.ts";
export { playHunt, solveHunt } from "./hunts.ts";
export { playDuel } from "./journey/duels.ts";
export { playStory } from "./journey/stories.ts";
export { playRun } from "./rifts/runs.ts";
export { playVigil } from "./rifts/vigils.ts";
