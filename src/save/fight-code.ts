// A fight as the text of a link: `MODE.RULES.DATA~CHECK`. The data is its setup, seed and line, deflated.
import { deflateSync, inflateSync } from "fflate";
import type { FighterSummary, Narrator } from "../content/narrator-types.ts";
import { fightOutcome, type Game, type GameTypes, type Outcome, type Refusal } from "../engine/core/game.ts";
import { ALTERED, CUT_OFF, checksumOf, splitChecksum } from "../engine/core/link-checksum.ts";
import { canonical, type Recording, RULES_VERSION } from "../engine/core/replay.ts";
import { jsonExcess } from "./json-limits.ts";

const INFLATED_LIMIT = 1024 * 1024;

/**
 * A deflate dictionary of words common in a duel's link. Every existing link counts back from its end, so words may only
 * be added at its start.
 */
const DICTIONARY = new TextEncoder().encode(
  '"quickened-blood","crown-of-cinders","furnace-heart","blood-price","headsmans-hood","spiked-boss","banked-coal' +
    's","firestorm","forge-hand","open-vein","ashen-mantle","black-cloud","war-drum","open-kiln","screech","mirror-' +
    'hide","bells-toll","eels-jolt","strike-sparks","long-watch","salt-sting","three-throats","upthrust","kiln-brut' +
    'e","arc-bat","mirror-ray","drowned-bell","coil-eel","flint-boar","ledge-watcher","salt-scorpion","karnyx","oro' +
    'goth","endless":true,"foe":"' +
    '"kindling","whetted-horns","vigil-candle","obsidian-scales","last-light","branding-iron","leechs-tooth","barbe' +
    'd-hide","bellows","gamblers-ash","alchemists-pact","molten-wake","bloodlust","riposte","skull-tithe","dread-ma' +
    'sk","soul-siphon","bladestorm","tearing-claws","fire-uppercut","fiery-rain","cinder-veil","stoke","stone-memor' +
    'y","rams-charge","dusk-scythes","imps-pilfer","wisps-halo","briar-coat","hounds-fury","undertow","last-dawn","' +
    'tempest","healing-draught","bottled-ember","blast-pot","grave-dust","warding-bell","demons-blood","spring-wate' +
    'r","thunderstone","stunhklem","thunder-ram","gloam-mantis","brine-imp","spark-wisp","briar-wolf","cinder-hound' +
    '","tide-serpent","solharrow","vaelstrom"[{"boons":[],"cards":["bladestorm","tearing-claws","fire-uppercut","fi' +
    'ery-rain"],"hp":100,"items":[],"met":[],"rank":1,"rift":1,"turns":0},"[{"boons":[],"cards":["bladestorm","tear' +
    'ing-claws","fire-uppercut","fiery-rain","cinder-veil","stoke"],"hp":100,"items":["healing-draught"],"met":[],"' +
    'rank":1,"rift":1,"turns":0},"hunt 20',
);

export interface Label {
  mode: string;
  rulesVersion: number;
  assisted: boolean;
}

export function packCode({ mode, rulesVersion, assisted }: Label, contents: unknown): string {
  const bytes = deflateSync(new TextEncoder().encode(canonical(contents)), { level: 9, dictionary: DICTIONARY });
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  const body = `${mode}.${rulesVersion}${assisted ? "a" : ""}.${data}`;
  return `${body}~${checksumOf("replay", body)}`;
}

/** One position of a fight, and the kind of action that led to it. The opening's is "". */
export interface StepSummary {
  action: string;
  fighters: FighterSummary[];
}

/** Covers who fought and their HP at every step, and no name, event or other detail that can change harmlessly. */
export function fingerprintOf(steps: readonly StepSummary[], outcome: Outcome): string {
  const lines = steps.map(({ action, fighters }) => [
    action,
    ...fighters.map(({ seat, id, hp }) => `${seat}${id}:${hp}`),
  ]);
  return checksumOf("summary", `${lines.join(";")};${outcome}`);
}

export type SummarizedMode<G extends GameTypes> = { id: string; game: Game<G> } & Pick<Narrator<G>, "fighters">;

export function recordingFingerprint<G extends GameTypes>(
  mode: SummarizedMode<G>,
  { states, actions }: Recording<G>,
): string {
  const steps = states.map((state, at) => ({ action: actions[at - 1]?.kind ?? "", fighters: mode.fighters(state) }));
  return fingerprintOf(steps, fightOutcome(mode.game, states.at(-1)));
}

export function writeCode<G extends GameTypes>(
  mode: SummarizedMode<G>,
  recording: Recording<G>,
  assisted = false,
): string {
  const { setup, seed, line } = recording;
  const label = { mode: mode.id, rulesVersion: RULES_VERSION, assisted };
  return packCode(label, [setup, seed, line, recordingFingerprint(mode, recording)]);
}

/** Takes a code or a whole link, and checks it without unpacking it. */
export function readLabel(text: string): (Label & { data: string }) | Refusal {
  // Mail breaks long lines, and a browser escapes the breaks.
  const unbroken = text.replace(/\s|%(20|0a|0d)/gi, "");
  const code = splitChecksum(unbroken.slice(unbroken.indexOf("#") + 1).replace(/^\/(replay|coach)\//i, ""));
  if ("refused" in code) return code;
  const body = code.body.replace(/^[^\p{L}\p{N}]+/u, "");
  if (code.check !== checksumOf("replay", body)) return ALTERED;
  const [, mode, version, assisted, data] = body.match(/^([a-z]{1,16})\.(\d{1,9})(a?)\.([\w-]+)$/) ?? [];
  return mode && data ? { mode, rulesVersion: Number(version), assisted: assisted === "a", data } : CUT_OFF;
}

/** The contents are valid JSON, but are not otherwise checked. */
export function unpackData(data: string): { contents: unknown } | Refusal {
  try {
    const packed = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    // Given a buffer, fflate writes no further than its end.
    const bytes = inflateSync(packed, { dictionary: DICTIONARY, out: new Uint8Array(INFLATED_LIMIT + 1) });
    if (bytes.length > INFLATED_LIMIT) return { refused: "The link unpacks to more than the limit of 1 MB." };
    const excess = jsonExcess(bytes);
    return excess ? { refused: `The link ${excess}.` } : { contents: JSON.parse(new TextDecoder().decode(bytes)) };
  } catch {
    return CUT_OFF;
  }
}
