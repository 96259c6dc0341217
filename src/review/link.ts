// A fight as the text of a link: `MODE.RULES.DATA~CHECK`. The data is its setup, seed and line, deflated.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { ALTERED, CUT_OFF, checkOf, unwrap } from "../engine/kernel/code.ts";
import type { Refusal, Shape } from "../engine/kernel/game.ts";
import { canonical, fingerprintOf, type Recording } from "../engine/kernel/replay.ts";

const INFLATED_LIMIT = 1024 * 1024;

/** Words that a duel's link is likely to hold. Every link ever made needs exactly these, so they must never change. */
const PRIMER = strToU8(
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

export function wrap({ mode, rulesVersion, assisted }: Label, contents: unknown): string {
  const bytes = deflateSync(strToU8(canonical(contents)), { level: 9, dictionary: PRIMER });
  const data = btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const body = `${mode}.${rulesVersion}${assisted ? "a" : ""}.${data}`;
  return `${body}~${checkOf("replay", body)}`;
}

export const writeCode = (label: Label, recording: Recording<Shape>): string =>
  wrap(label, [recording.setup, recording.seed, recording.line, fingerprintOf(recording)]);

/** Takes a code or a whole link. What it gives has passed the check, and is otherwise anything at all. */
export function open(text: string): (Label & { contents: unknown }) | Refusal {
  // Mail breaks long lines, and a browser escapes the breaks.
  const unbroken = text.replace(/\s|%(20|0a|0d)/gi, "");
  const code = unwrap(unbroken.slice(unbroken.indexOf("#") + 1).replace(/^\/(replay|coach)\//i, ""));
  if ("refused" in code) return code;
  const body = code.body.replace(/^[^\p{L}\p{N}]+/u, "");
  if (code.check !== checkOf("replay", body)) return ALTERED;
  const [, mode = "", version, assisted, data = ""] = body.match(/^([a-z]{1,16})\.(\d{1,9})(a?)\.([\w-]+)$/) ?? [];
  try {
    const packed = strToU8(atob(data.replaceAll("-", "+").replaceAll("_", "/")), true);
    // Given a buffer, fflate writes no further than its end.
    const bytes = inflateSync(packed, { dictionary: PRIMER, out: new Uint8Array(INFLATED_LIMIT + 1) });
    if (bytes.length > INFLATED_LIMIT) return { refused: "The link unpacks to more than the limit of 1 MB." };
    return { mode, rulesVersion: Number(version), assisted: assisted === "a", contents: JSON.parse(strFromU8(bytes)) };
  } catch {
    return CUT_OFF;
  }
}
