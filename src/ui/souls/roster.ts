// A list of souls with search, filters and sorting. It makes cards only as they are scrolled towards.
import { BESTIARY, type Creature } from "../../content/bestiary.ts";
import { ELEMENTS } from "../../content/looks.ts";
import { capitalised, counted } from "../../content/words.ts";
import { lookUp } from "../../engine/kernel/table.ts";
import { RARITIES, standingOf, TIERS } from "../../engine/souls/growth.ts";
import { buildOf, canLevel, levelOf, type Soul } from "../../engine/souls/soul.ts";
import { el } from "../kit/dom.ts";

const BATCH = 30;

interface Entry {
  soul: Soul;
  species: Creature;
  score: number;
  name: string;
  searchable: string;
  /** Every filter that it passes. */
  tags: string[];
}

const FILTERS = ["all", "ready", ...ELEMENTS, ...RARITIES, ...TIERS.map(({ name }) => name.toLowerCase())];

const alphabet = new Intl.Collator();

const ORDERS: Record<string, (a: Entry, b: Entry) => number> = {
  score: (a, b) => b.score - a.score,
  level: (a, b) => levelOf(b.soul) - levelOf(a.soul),
  rarity: (a, b) => RARITIES.indexOf(b.species.rarity) - RARITIES.indexOf(a.species.rarity),
  name: (a, b) => alphabet.compare(a.name, b.name),
  newest: (a, b) => b.soul.id - a.soul.id,
};

/** Case and accents do not count in a search. */
const plain = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function entryOf(soul: Soul): Entry {
  const species = lookUp(BESTIARY, soul.species);
  const { score, tier, abilities } = standingOf(species, buildOf(soul));
  const name = soul.nickname ?? species.name;
  const tags = [
    "all",
    species.element,
    species.rarity,
    tier.name.toLowerCase(),
    ...(canLevel(species, soul) ? ["ready"] : []),
  ];
  return {
    soul,
    species,
    score,
    name,
    tags,
    searchable: plain([name, species.name, ...abilities.map((ability) => ability.name)].join(" ")),
  };
}

const menuOf = (values: readonly string[]): HTMLSelectElement =>
  el("select", {}, ...values.map((value) => el("option", { value }, capitalised(value))));

export class Roster {
  readonly element: HTMLElement;
  readonly #entries: Entry[];
  readonly #tileFor: (soul: Soul) => HTMLElement;
  readonly #search = el("input", { type: "search", autocomplete: "off", spellcheck: "false" });
  readonly #filter = menuOf(FILTERS);
  readonly #order = menuOf(Object.keys(ORDERS));
  readonly #count = el("p", { class: "remark", role: "status" });
  readonly #list = el("ul", "beasts");
  readonly #nearEnd = new IntersectionObserver(
    (seen) => seen.some(({ isIntersecting }) => isIntersecting) && this.#showMore(),
  );
  #waiting: Entry[] = [];

  constructor(souls: readonly Soul[], signal: AbortSignal, tileFor: (soul: Soul) => HTMLElement) {
    this.#entries = souls.map(entryOf);
    this.#tileFor = tileFor;
    const field = (label: string, control: HTMLElement): HTMLElement => el("label", "field", label, control);
    const tools = el(
      "div",
      "roster-tools",
      field("Search", this.#search),
      field("Show", this.#filter),
      field("Sort by", this.#order),
    );
    this.element = el("div", "roster", tools, this.#count, this.#list);
    tools.addEventListener("input", () => this.#sift());
    signal.addEventListener("abort", () => this.#nearEnd.disconnect());
    this.#sift();
  }

  #sift(): void {
    const words = plain(this.#search.value).split(/\s+/);
    const matches = ({ tags, searchable }: Entry): boolean =>
      tags.includes(this.#filter.value) && words.every((word) => searchable.includes(word));
    this.#waiting = this.#entries.filter(matches).sort(ORDERS[this.#order.value]);
    this.#count.textContent = this.#waiting.length > 0 ? counted(this.#waiting.length, "soul") : "No soul matches.";
    this.#list.replaceChildren();
    this.#showMore();
  }

  /** The next batch is made when the first card of this one comes into view, so it is there before it is needed. */
  #showMore(): void {
    this.#nearEnd.disconnect();
    const batch = this.#waiting.splice(0, BATCH).map(({ soul }) => el("li", {}, this.#tileFor(soul)));
    this.#list.append(...batch);
    // The last is watched too, for a jump to the end that passes the first by.
    for (const card of this.#waiting.length > 0 ? [batch[0], batch.at(-1)] : []) if (card) this.#nearEnd.observe(card);
  }
}
