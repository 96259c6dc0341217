import type { Quest } from "../../engine/rifts/library.ts";

export interface QuestEntry extends Quest {
  name: string;
}

export const QUICK_RUN: QuestEntry = {
  id: "quick",
  name: "Close the Realm",
  rows: 18,
  objective: { kind: "boss" },
  boons: [],
  foeHp: 100,
  foeMight: 100,
  opposed: [],
  tales: {},
};
