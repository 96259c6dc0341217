// Remembers a fight's last actions, since a game or a rollout nearly always goes on from where it has just been.
import { emptyList } from "../../core/lists.ts";
import type { Draft, RecentWork } from "./draft-types.ts";
import type { Fight } from "./state.ts";

export const noRecentWork = (): RecentWork => ({
  units: emptyList(),
  state: undefined,
  draft: undefined,
  undoable: emptyList(),
});

export function rememberAction(draft: Draft, from: Fight, to: Fight): void {
  const { recent } = draft.index;
  recent.state = to;
  recent.draft = draft;
  if (!to.undo) return;
  if (recent.undoable.at(-1) === from) recent.undoable.push(to);
  else recent.undoable = [from, to];
}

/** The draft that gave this state, if it is known. It is handed out only once. */
export function takeDraftOf(recent: RecentWork, state: Fight): Draft | undefined {
  if (recent.state !== state) return undefined;
  const { draft } = recent;
  recent.draft = undefined;
  return draft;
}

/** The state that undoing this one's last action leads back to, if it is known. */
export function takeStateBefore({ undoable }: RecentWork, state: Fight): Fight | undefined {
  if (undoable.length < 2 || undoable.at(-1) !== state) return undefined;
  undoable.pop();
  return undoable.at(-1);
}
