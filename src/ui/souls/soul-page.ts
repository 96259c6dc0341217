// One soul: what it is, what it has done, and what it might become.
import { BESTIARY, type Creature } from "../../content/bestiary.ts";
import { KINDS } from "../../content/journey/kinds.ts";
import { knackText } from "../../content/journey/wording.ts";
import { BACKDROP_OF } from "../../content/looks.ts";
import { abilityText } from "../../content/warband/wording.ts";
import { lookUp } from "../../engine/kernel/table.ts";
import { type Build, printed, REACH, STATS, type Stats, standingOf, TIERS } from "../../engine/souls/growth.ts";
import { buildOf, canLevel, type Earning, levelOf, type Soul } from "../../engine/souls/soul.ts";
import { allSouls, nickname, takeLevels } from "../../save/collection.ts";
import { openDecks, recruitsOf } from "../../save/decks.ts";
import { creatureScene } from "../kit/creature.ts";
import { choices } from "../kit/dialog.ts";
import { type Child, el, fill, icon } from "../kit/dom.ts";
import { nameField } from "../kit/name-field.ts";
import { lastMode } from "../shell/modes.ts";
import { panel, showPage } from "../shell/page.ts";
import type { Shell } from "../shell/shell.ts";
import { campTabs } from "../warband/camp.ts";
import { growthChart } from "./chart.ts";
import { levelling } from "./levelling.ts";
import { statLabel } from "./tile.ts";

function abilityList(species: Creature, level: number): HTMLElement[] {
  return species.unlocks.map(({ level: from, ability }) =>
    el(
      "p",
      from > level ? "remark" : "",
      icon(ability.icon),
      el("b", {}, ` ${ability.name} `),
      from > level && `(from level ${from}) `,
      abilityText(ability),
    ),
  );
}

function earningRow({ result, xp, against }: Earning): HTMLElement {
  return el(
    "li",
    {},
    el("b", {}, `+${xp} XP `),
    `${{ won: "Beat", lost: "Lost to", drawn: "Drew with" }[result]} ${against}`,
  );
}

function comparison(species: Creature, soul: Soul, copies: readonly Soul[]): Child[] {
  const others: { name: string; build: Build }[] = [
    { name: "As printed", build: printed(species.id) },
    ...copies.map((copy) => ({
      name: `${copy.nickname ?? `No. ${copy.id}`}, level ${levelOf(copy)}`,
      build: buildOf(copy),
    })),
  ];
  const picker = el("select", {}, ...others.map(({ name }) => el("option", {}, name)));
  const table = el("table", "figures");

  function show(): void {
    const mine = standingOf(species, buildOf(soul));
    const theirs = standingOf(species, others[picker.selectedIndex]?.build ?? printed(species.id));
    const row = (label: Child[], own: number, other: number): HTMLElement => {
      const gap = own === other ? "" : `${own > other ? "+" : "−"}${Math.abs(own - other)}`;
      return el(
        "tr",
        {},
        el("th", { scope: "row" }, ...label),
        ...[String(own), String(other), gap].map((cell) => el("td", {}, cell)),
      );
    };
    fill(
      table,
      el("tr", {}, ...["Stat", "This", "That", "Gap"].map((name) => el("th", { scope: "col" }, name))),
      ...STATS.map((stat) => row(statLabel(stat), mine.stats[stat], theirs.stats[stat])),
      row(["Score"], mine.score, theirs.score),
      row(["Cost"], mine.tier.cost, theirs.tier.cost),
    );
  }

  picker.addEventListener("change", show);
  show();
  return [el("label", "field", "Against", picker), table];
}

function overview(species: Creature, soul: Soul): Child[] {
  const { tier, score } = standingOf(species, buildOf(soul));
  const next = TIERS.find(({ from }) => from > score);
  return [
    ...creatureScene(species),
    el(
      "p",
      "soul-standing",
      `Level ${levelOf(soul)} of ${REACH[species.rarity].topLevel} · ${tier.name} · cost ${tier.cost}`,
    ),
    el("p", "page-lead", `Score ${score}${next ? `; ${next.name} from ${next.from}` : ""}`),
  ];
}

/** `news` is what came of the level just asked for. */
export async function showSoul(shell: Shell, id: number, news?: string): Promise<void> {
  const { profile } = shell;
  const { souls, decks } = await profile.edit((edit) => ({
    decks: openDecks(edit)
      .decks.filter(({ members }) => members.includes(id))
      .map((deck) => ({ ...deck, recruits: recruitsOf(edit, deck) })),
    souls: allSouls(edit),
  }));
  const soul = souls.find((each) => each.id === id);
  if (!soul) {
    showPage(
      shell,
      "Souls",
      "temple",
      campTabs("souls"),
      panel("No such soul", el("p", {}, "Your collection has no soul with that number.")),
    );
    return;
  }

  const species = lookUp(BESTIARY, soul.species);
  const seen = soul;
  async function take(points: Stats): Promise<void> {
    shell.setBusy(true);
    const taken = await profile.edit((edit) => takeLevels(edit, seen, [points]));
    if (!("refused" in taken)) shell.sound.play("capture");
    await showSoul(shell, id, "refused" in taken ? taken.refused : `It is now level ${levelOf(taken)}.`);
  }

  const waiting = souls.filter((other) => other !== soul && canLevel(lookUp(BESTIARY, other.species), other));
  const nextReady = waiting.find((other) => other.id > id) ?? waiting[0];
  const report = el("p", { class: "soul-standing", tabindex: -1 }, news);
  const growing = panel(
    "Levelling",
    news && report,
    ...levelling(species, soul, decks, take),
    nextReady &&
      choices(el("a", { class: "quiet", href: `#/souls/${nextReady.id}` }, `Next ready soul (${waiting.length})`)),
  );
  const naming = nameField(
    "Nickname",
    soul.nickname ?? "",
    (name) => void profile.edit((edit) => nickname(edit, id, name)),
  );
  const { won, lost, drawn } = soul.record;
  const { knack } = lookUp(KINDS, soul.species);
  const copies = souls.filter((other) => other !== soul && other.species === soul.species);
  const travelling = lastMode(profile) === "journey";
  const way = travelling ? el("a", { class: "quiet", href: "#/journey" }, "Back to the Journey") : campTabs("souls");
  const parts = [
    panel(soul.nickname ? `${soul.nickname}, ${species.name}` : species.name, ...overview(species, soul)),
    growing,
    panel(
      "Its nature",
      ...abilityList(species, levelOf(soul)),
      el("p", {}, el("b", {}, `${knack.name}, on the Journey. `), knackText(knack)),
      naming,
    ),
    panel(
      "Battles",
      el("p", {}, `Won ${won}, lost ${lost}, drawn ${drawn}.`),
      el("ol", "earnings", ...(soul.earnings ?? []).toReversed().map(earningRow)),
    ),
    panel("Compare", ...comparison(species, soul, copies)),
    panel("Growth", ...growthChart(species, soul)),
  ];
  showPage(shell, "Soul", BACKDROP_OF[species.element], way, el("div", "soul-panels", ...parts));
  if (!news) return;
  report.focus({ preventScroll: true });
  growing.scrollIntoView();
}
