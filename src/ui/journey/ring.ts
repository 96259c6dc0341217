// The clash's screen, on the duel's stage. It serves the story and battles between friends alike.

import { sideName } from "../../content/journey/narration.ts";
import type { Person } from "../../content/journey/people.ts";
import { CATEGORY_LOOKS, HABIT_TEXT, stepsOf } from "../../content/journey/wording.ts";
import { BACKDROP_OF, paintingPath } from "../../content/looks.ts";
import type { Side } from "../../engine/combat/fighter.ts";
import type { Bout } from "../../engine/journey/bout.ts";
import { ELEMENT_BEATS, ELEMENT_PERCENT, FULL_HP } from "../../engine/journey/rules.ts";
import { activeOf, type Choice, type Clash, type Contender, type Reckoning } from "../../engine/journey/state.ts";
import type { Seat } from "../../engine/kernel/game.ts";
import { otherSeat, type Pair, pairOf, SEATS } from "../../engine/kernel/seats.ts";
import type { Element } from "../../engine/souls/elements.ts";
import { accented, el, fill, icon, spoken } from "../kit/dom.ts";
import { Log } from "../kit/log.ts";
import { painting } from "../kit/painting.ts";
import { Plate } from "../kit/plate.ts";
import { StatusLine } from "../kit/status-line.ts";
import { Overlay } from "../shell/overlay.ts";
import type { Shell } from "../shell/shell.ts";
import { dangerAt } from "../sound/music.ts";
import { Stage } from "../stage/stage.ts";
import { Picks } from "./picks.ts";

export const SIDE_OF: Pair<Side> = ["hero", "foe"];

export interface Venue {
  land: Element;
  person?: Person;
  press(choice: Choice): void;
  openSeed(): void;
}

function sumOf(reckoning: Reckoning, seat: Seat, owner: string): HTMLElement {
  const { name, icon: emblem, accent } = CATEGORY_LOOKS[reckoning.category];
  const steps = stepsOf(reckoning).map((step) => el("span", {}, step));
  const total = el("b", {}, `= ${reckoning.value}`);
  return accented(
    el(
      "p",
      `sum seat-${seat}`,
      spoken(`${owner}: `),
      el("span", "sum-start", icon(emblem), ` ${name} ${reckoning.terms[0]?.value}`),
      ...steps,
      total,
    ),
    accent,
  );
}

export class Ring {
  readonly element: HTMLElement;
  readonly stage: Stage;
  readonly plates = pairOf((seat) => new Plate(SIDE_OF[seat]));
  readonly picks: Picks;
  readonly log: Log;
  readonly standing: StatusLine;
  readonly overlay: Overlay;
  readonly #shell: Shell;
  readonly #venue: Venue;
  readonly #sides: Pair<string>;
  readonly #banner = el("p", { class: "banner", "data-testid": "turn-banner" });
  readonly #sums = el("div", "sums");
  #summed: Pair<Reckoning> | undefined;
  readonly #trails = pairOf((seat) => el("p", `badges trail ${SIDE_OF[seat]}`));

  /** `signal` ends this one battle's stage. */
  constructor(shell: Shell, signal: AbortSignal, bout: Bout, venue: Venue) {
    this.#shell = shell;
    this.#venue = venue;
    this.#sides = pairOf((seat) => sideName(bout, seat));
    this.stage = new Stage(shell.preferences, signal);
    this.picks = new Picks(shell, bout.clash, venue.press);
    this.log = new Log(shell.dialog, signal);
    this.standing = new StatusLine(venue.openSeed);
    this.overlay = new Overlay(shell);
    const { stage } = this;
    stage.setBackdrop(BACKDROP_OF[venue.land]);
    stage.foreground.append(...this.#trails);
    if (venue.person) stage.figures.foe.element.before(painting("trainer", paintingPath(venue.person.figure)));
    this.element = el(
      "div",
      "duel ring",
      el("h1", "spoken", `Soulfall: against ${bout.opponent.name}`),
      stage.backdrop,
      ...this.plates.map((plate) => plate.element),
      this.#banner,
      el("div", "doors", this.overlay.menuSlot, el("p", "opponent", `vs. ${bout.opponent.name}`)),
      this.standing.element,
      el("div", "omens", this.#sums, shell.notices.element),
      stage.scene,
      stage.sky.element,
      stage.foreground,
      stage.messages,
      this.picks.tray,
      this.picks.options,
      this.log.element,
    );
  }

  show(bout: Bout, seed: string): void {
    const { clash, opponent } = bout;
    const { corners, outcome, round, chooser, reckonings } = clash;
    for (const seat of SEATS) {
      this.showContender(seat, activeOf(corners[seat]), activeOf(corners[otherSeat(seat)]));
      const standing = corners[seat].team.filter(({ hp }) => hp > 0).length;
      this.plates[seat].showSkulls(standing, `${standing} standing`);
      const past = corners[seat].picks.slice(-5).map((category) => CATEGORY_LOOKS[category]);
      fill(
        this.#trails[seat],
        past.length > 0 && spoken(`${this.#sides[seat]}. Last picks: `),
        ...past.map(({ icon: emblem, accent, name }) =>
          accented(el("span", "badge", icon(emblem), spoken(`${name} `)), accent),
        ),
      );
    }
    if (clash.ending === "caught") this.stage.figures.foe.fallen = true;
    this.standing.show(`Round ${outcome === "playing" ? round + 1 : round}`, seed);
    this.standing.showStatus(outcome);
    this.picks.show(clash);
    const prompt = opponent.habit ? "PICK IN SECRET" : `${sideName(bout, chooser).toUpperCase()} PICKS IN SECRET`;
    this.announce(outcome === "playing" ? prompt : "THE BATTLE IS OVER");

    const { person } = this.#venue;
    const hint = person ? `“${person.greeting}”` : opponent.habit && HABIT_TEXT[opponent.habit];
    if (reckonings) this.showSums(reckonings);
    else fill(this.#sums, hint ? el("p", "greeting", hint) : undefined);
    this.#shell.sound.danger = this.#dangerIn(clash);
  }

  showContender(seat: Seat, { species, name, level, element, hp }: Contender, against?: Contender): void {
    const figure = this.stage.figures[SIDE_OF[seat]];
    figure.become(species, name, element);
    figure.fallen = hp === 0;
    const percent = against && ELEMENT_BEATS[element].includes(against.element) ? ELEMENT_PERCENT : 100;
    this.plates[seat].show(
      { id: species, name, title: element, level },
      { hp, maxHp: FULL_HP },
      spoken("For its element: "),
      `×${percent / 100}`,
    );
  }

  showSums(reckonings: Pair<Reckoning>): void {
    // The steps appear one by one, and should not do so again when the round's end is drawn.
    if (reckonings !== this.#summed)
      fill(this.#sums, ...SEATS.map((seat) => sumOf(reckonings[seat], seat, this.#sides[seat])));
    this.#summed = reckonings;
  }

  announce(words: string): void {
    this.#banner.textContent = words;
  }

  #dangerIn({ corners, outcome }: Clash): number {
    const left = corners.map(({ team }) => team.reduce((sum, { hp }) => sum + hp, 0) / FULL_HP);
    return outcome === "playing" ? dangerAt(Math.min(...left)) : 0;
  }
}
