// Turns a list of effects into plain English.
import { lookUp } from "../../engine/core/id-table.ts";
import type {
  Amount,
  CardFilter,
  CardOperation,
  Counter,
  Effect,
  EffectCondition,
  Target,
} from "../../engine/rifts/effect-types.ts";
import { AILMENTS } from "../../engine/rifts/fight/status-index.ts";
import { capitalised, listed } from "../text-helpers.ts";
import { KEYWORDS, releaseKeyword } from "./keywords.ts";
import { cardAt, RIFTS } from "./library.ts";
import { RIFTS_STATUS_GLOSSARY } from "./statuses.ts";

export interface TextContext {
  /** What to call the target. It is empty on a card, where the targeted foe goes without saying. */
  target: string;
  /** The actor is a foe or an ally, so verbs are in the third person. `subject` then opens the phrase, if it is given. */
  theirs?: boolean;
  subject?: string;
  isAlly?: boolean;
  damageOf?(printed: number): number;
}

type Of<Kind extends Effect["kind"]> = Extract<Effect, { kind: Kind }>;

/** Clauses with the same verb and the same ending are merged: "gain 6 Block and 1 Density". */
interface Clause {
  /** Absent if the clause has a subject of its own. */
  verb?: string;
  object: string;
  ending?: string;
  /** Whether `object` is one of a list that can be merged. */
  merges?: boolean;
}

// biome-ignore format: a table
const COUNTER_NOUNS: Record<Exclude<Counter, "released">, readonly [one: string, many?: string]> = {
  density: ["Density"], block: ["Block"], overload: ["Overload"], evade: ["Evade"], allies: ["ally"], foes: ["foe"],
  locks: ["locked foe"], burn: ["Burn it has"], played: ["card before it", "cards before it"], hand: ["card in hand"],
  spent: ["Spent card"], powers: ["power you have"], anomalies: ["Anomaly", "Anomalies"], curses: ["curse you have", "curses you have"],
  paid: ["energy paid"], thorns: ["Thorns"], lostHp: ["HP you lack"], alliesBlock: ["Block on allies"], foesBurn: ["Burn on foes"],
  fallen: ["fallen foe or ally"], flasks: ["flask you have"], weak: ["Weak it has"], fury: ["Fury it has"],
  draw: ["card left to draw", "cards left to draw"], discard: ["card in your discards"], heldAttacks: ["attack in hand"],
  heldAnomalies: ["Anomaly in hand"], heldCurses: ["curse in hand"], upgrades: ["upgraded card", "upgraded cards"],
  souls: ["soul you have"], targetBlock: ["Block you have"], energy: ["energy left"], turn: ["turn so far"],
};

const AILMENT_NAMES = AILMENTS.map((status) => KEYWORDS[status].name);

// biome-ignore format: a table
const CONDITIONS: Record<EffectCondition, string> = {
  window: "if its Window is open", attacking: "if it means to attack", felled: "if that kills",
  ailing: `if it has ${listed(AILMENT_NAMES, "or")}`, overloaded: "if you are Overloaded", opener: "if you play this first",
  combo: "if 2 cards came before", bloodied: "if you are at half HP or less", unguarded: "if you have no Block",
  guarded: "if you have Block", accompanied: "if you have an ally", crowd: "against 2 or more foes",
  drained: "if you have no energy left", alone: "if it is alone", targetUnguarded: "if you have no Block",
  oddTurn: "on odd turns", evenTurn: "on even turns", evading: "if you have Evade", emptyHand: "if your hand is empty",
};

export const conditionText = (test: EffectCondition, { theirs }: TextContext): string =>
  theirs && test === "bloodied" ? CONDITIONS[test].replace("you are", "it is") : CONDITIONS[test];

export const CARD_OPERATION_VERBS: Record<CardOperation, string> = {
  mutate: "Mutate",
  discard: "Discard",
  spend: "Spend",
  recall: "Recall",
  copy: "Copy",
  hone: "Upgrade",
  fetch: "Take",
  reclaim: "Take back",
};

// biome-ignore format: a table
const FILTER_NOUNS: Record<CardFilter, string> = {
  attack: "attack", skill: "skill", power: "power", soul: "soul", anomaly: "Anomaly", free: "0-cost card", deploy: "Deploy card",
};

const plural = (noun: string): string => `${noun.replace(/y$/, "ie")}s`;

const ORDINALS = ["", "1st", "2nd", "3rd"];
export const ordinal = (count: number): string => ORDINALS[count] ?? `${count}th`;

function who(whom: Target, { target, theirs, isAlly }: TextContext): string {
  const isFoe = theirs && !isAlly;
  return {
    self: "",
    target,
    ally: "an ally",
    foes: isFoe ? "all it faces" : "all foes",
    weakest: "the weakest foe",
    allies: theirs ? "its allies" : "allies",
    frailest: "the most hurt ally",
    master: "its hero",
    everyone: "everyone",
  }[whom];
}

const joined = (...words: (string | undefined)[]): string => words.filter(Boolean).join(" ");
const toward = (word: string, whom: string): string => whom && `${word} ${whom}`;

/** "6 Block", or "6 Block, plus 1 per Density". `rest` follows the fixed part. */
function amountText(amount: Amount, noun = "", rest = ""): string {
  if (typeof amount === "number") return joined(String(amount), noun, rest);
  const { base, each, every, of } = amount;
  const [one, many = one] = of === "released" ? [""] : COUNTER_NOUNS[of];
  const unit =
    of === "released"
      ? every === 1
        ? "for each"
        : `for every ${every}`
      : `per ${every === 1 ? one : `${every} ${many}`}`;
  return base > 0
    ? `${joined(String(base), noun, rest)}, plus ${each} ${unit}`
    : joined(String(each), noun, rest, unit);
}

/** A fixed amount can be merged with its neighbours, and one that scales cannot. */
const amountClause = (verb: string, amount: Amount, noun: string, ending: string): Clause =>
  typeof amount === "number"
    ? { verb, object: amountText(amount, noun), ending, merges: true }
    : { verb, object: amountText(amount, noun, ending) };

function damageClause({ amount, hits, pierces, to }: Of<"damage">, context: TextContext, isMore: boolean): Clause {
  const { damageOf = (printed) => printed } = context;
  const now = typeof amount === "number" ? damageOf(amount) : amount;
  const rest = joined(toward("to", who(to, context)).replace("all foes", "all"), pierces ? "through Block" : "");
  if (typeof hits === "number") {
    const text = amountText(now, isMore ? "more" : "", rest);
    return { verb: "deal", object: hits > 1 ? text.replace(/\d+/, `$&×${hits}`) : text };
  }
  const more = amountText({ ...hits, base: 0 }, hits.each === 1 ? "more hit" : "more hits");
  return { verb: "deal", object: `${joined(hits.base > 1 ? `${now}×${hits.base}` : String(now), rest)}, and ${more}` };
}

function statusClause({ condition, amount, to }: Of<"apply">, context: TextContext): Clause {
  const { name, cardText } = RIFTS_STATUS_GLOSSARY[condition];
  const whom = who(to, context);
  if (cardText) return cardText(to === "target" ? whom || "it" : whom, typeof amount === "number" ? amount : 1);
  if (to === "self") return amountClause(AILMENTS.includes(condition) ? "suffer" : "gain", amount, name, "");
  const isHelp = to === "ally" || to === "allies" || to === "master" || condition === "fury" || condition === "ward";
  return amountClause(isHelp ? "give" : "apply", amount, name, toward("to", isHelp ? whom || "it" : whom));
}

function harmClause({ amount, to }: { amount: Amount; to: Target }, context: TextContext): Clause {
  if (to === "self") return { verb: "lose", object: amountText(amount, "HP") };
  const whom = who(to, context) || "the foe";
  return { object: `${whom} ${/^(you|all|its all)/.test(whom) ? "lose" : "loses"} ${amountText(amount, "HP")}` };
}

function releaseClause({ what, to }: Of<"release">, { theirs }: TextContext): Clause {
  const keyword = releaseKeyword(what);
  const isPlayers = (to === "self") !== Boolean(theirs);
  const verb = keyword ? KEYWORDS[keyword].name : to === "self" ? "lose" : "strip";
  return { verb, object: `${isPlayers ? "your" : "its"} ${KEYWORDS[what].name}` };
}

function doubleClause({ what, to }: Of<"double">): Clause {
  const owner = to === "self" ? "your" : to === "allies" ? "your allies'" : "its";
  return { verb: "double", object: `${owner} ${KEYWORDS[what].name}` };
}

function handledCards({ handling, pick, count, only }: Of<"handle">): string {
  const noun = only ? FILTER_NOUNS[only] : ({ recall: "discard", reclaim: "Spent card" }[handling as string] ?? "card");
  if (pick === "all") return only ? `all ${plural(noun)}${handling === "recall" ? "" : " in hand"}` : "your hand";
  const picked = pick === "random" ? `random ${noun}` : noun;
  return count === 1 ? `a ${picked}` : `${count} ${plural(picked)}`;
}

function handleClause(effect: Of<"handle">): Clause {
  const { handling } = effect;
  const verb = CARD_OPERATION_VERBS[handling];
  const ending = { hone: "for this fight", fetch: "from your deck" }[handling as string];
  return { verb: handling in KEYWORDS ? verb : verb.toLowerCase(), object: joined(handledCards(effect), ending) };
}

const withArticle = (noun: string): string => `${/^[AEIOU]/.test(noun) ? "an" : "a"} ${noun}`;

function addClause({ card, count, pile }: Of<"add">): Clause {
  const { name, rarity } = card ? cardAt(card) : { name: "Anomaly", rarity: "anomaly" };
  const isCountable = rarity !== "curse" && card !== "scrap";
  const cards = !isCountable ? `${count} ${name}` : count === 1 ? withArticle(name) : `${count} ${plural(name)}`;
  return { verb: "add", object: `${cards} to your ${{ hand: "hand", draw: "deck", discard: "discards" }[pile]}` };
}

function clauseOf(effect: Exclude<Effect, Of<"if">>, context: TextContext, isMore: boolean): Clause {
  const whom = "to" in effect ? who(effect.to, context) : "";
  switch (effect.kind) {
    case "damage":
      return damageClause(effect, context, isMore);
    case "apply":
      return statusClause(effect, context);
    case "harm":
      return harmClause(effect, context);
    case "block":
      return amountClause(whom ? "give" : "gain", effect.amount, "Block", toward("to", whom));
    case "heal":
      return { verb: "heal", object: joined(whom && `${whom} by`, amountText(effect.amount)) };
    case "release":
      return releaseClause(effect, context);
    case "double":
      return doubleClause(effect);
    case "grow":
      return { object: `+${effect.by} ${effect.noun} in later fights` };
    case "repeat": {
      const counted = effect.per === "released" ? "" : ` ${COUNTER_NOUNS[effect.per][0]}`;
      return { object: `for each${counted}, ${phraseOf(effect.does, context)}` };
    }
    case "scrap":
      return { verb: "Scrap", object: effect.to === "allies" ? "all allies" : whom || "itself" };
    case "cleanse":
      return { verb: "shed", object: listed(AILMENT_NAMES, "and") };
    case "break":
      return { verb: "break", object: effect.to === "foes" ? "Wind-ups" : "its Wind-up" };
    case "hasten":
      return { verb: "Hasten", object: "its Echo-Lock" };
    case "scramble":
      return { verb: "Scramble", object: whom || "its intent" };
    case "activate":
      return { object: `${whom} ${effect.to === "allies" ? "act" : "acts"} now` };
    case "draw":
      return context.theirs
        ? { object: `its hero draws ${amountText(effect.amount)}` }
        : { verb: "draw", object: amountText(effect.amount) };
    case "energy":
      return amountClause("gain", effect.amount, "energy", "");
    case "deploy":
      return { verb: context.theirs ? "call" : "Deploy", object: withArticle(lookUp(RIFTS.kinds, effect.unit).name) };
    case "handle":
      return handleClause(effect);
    case "add":
      return addClause(effect);
    case "flee":
      return { verb: "escape", object: "" };
  }
}

function conditionalClause({ test, does }: Of<"if">, context: TextContext, isMore: boolean): Clause {
  const [condition, phrases] = [conditionText(test, context), phrasesOf(does, context, isMore)];
  const isBrief = does.length === 1 && does[0]?.kind !== "grow";
  return { object: isBrief ? `${phrases[0]} ${condition}` : `${condition}, ${listed(phrases, "and")}` };
}

/** One phrase for each clause. A repeated clause becomes "twice", and an ally that was already named becomes "it". */
function phrasesOf(does: readonly Effect[], context: TextContext, followsDamage = false): string[] {
  const groups: { clause: Clause; objects: string[]; times: number }[] = [];
  for (const [place, effect] of does.entries()) {
    const isMore = effect.kind === "if" ? does[place - 1]?.kind === "damage" : followsDamage && place === 0;
    const clause =
      effect.kind === "if" ? conditionalClause(effect, context, isMore) : clauseOf(effect, context, isMore);
    const last = groups.at(-1);
    const isAlike = last && last.clause.verb === clause.verb && last.clause.ending === clause.ending;
    if (isAlike && last.clause.object === clause.object) last.times++;
    else if (isAlike && last.clause.merges && clause.merges) last.objects.push(clause.object);
    else groups.push({ clause, objects: [clause.object], times: 1 });
  }
  let subject = context.subject;
  let hasNamedAlly = false;
  return groups.map(({ clause: { verb, ending }, objects, times }) => {
    const inflected = verb && context.theirs ? joined(subject, `${verb.replace(/y$/, "ie")}s`) : verb;
    subject = verb ? undefined : context.subject;
    const words =
      joined(inflected, listed(objects, "and"), ending) + (["", "", ", twice"][times] ?? `, ${times} times`);
    const phrase = hasNamedAlly ? words.replace("an ally", "it") : words;
    hasNamedAlly ||= words.includes("an ally");
    return phrase;
  });
}

/** A sentence for each clause. */
export const sentencesOf = (does: readonly Effect[], context: TextContext): string[] =>
  phrasesOf(does, context).map((phrase) => `${capitalised(phrase)}.`);

/** All the clauses as part of one sentence. */
export const phraseOf = (does: readonly Effect[], context: TextContext): string =>
  listed(phrasesOf(does, context), "and");
