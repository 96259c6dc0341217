import { buttonRow, type DialogSpec } from "./dialog.ts";
import { button, el } from "./dom.ts";

/** A sandboxed frame has no origin, and may use neither downloads nor the clipboard. */
const sandboxed = (): boolean => window.origin === "null" && window.top !== window;

/** Downloads the text where that is allowed, and returns it in a box to copy from, which works everywhere. */
export function offerDownload(fileName: string, text: string): HTMLElement {
  if (!sandboxed()) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    el("a", { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  const box = el("textarea", { readonly: true, rows: 3, spellcheck: "false" }, text);
  box.addEventListener("focus", () => box.select());
  const advice = sandboxed()
    ? "This page may not download. Copy this text instead:"
    : `Downloaded as ${fileName}. The same, as text:`;
  return el("label", "field", advice, box);
}

/** Returns whether the text was copied. Plain http and sandboxed frames have no clipboard. */
async function copyText(text: string): Promise<boolean> {
  if (sandboxed() || !navigator.clipboard) return false;
  return navigator.clipboard.writeText(text).then(
    () => true,
    () => false,
  );
}

/** Selects the field and copies it, and says in `remark` whether that worked. */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement, remark: HTMLElement): Promise<void> {
  field.select();
  remark.textContent = (await copyText(field.value)) ? "Copied." : "It is selected, ready for you to copy.";
}

export function copyDialog(title: string, label: string, text: string, testId?: string): DialogSpec {
  const box = el("textarea", { readonly: true, rows: text.length > 64 ? 5 : 1, "data-testid": testId }, text);
  const remark = el("p", { class: "note", role: "status" });
  const copy = button("button-primary", () => copyField(box, remark), "Copy");
  return { title, body: [el("label", "field", label, box), remark, buttonRow(copy)] };
}

/** The absolute URL of a route, without the current query string. */
export function linkTo(route: string): string {
  const link = new URL(`#/${route}`, location.href);
  link.search = "";
  return link.href;
}

const LINK_USES = {
  deck: "fights your deck",
  team: "fights your team",
  fight: "can watch the fight, and take it over",
  run: "starts the same run, with your score to beat",
  record: "can watch the fight",
};

function linkDialog(what: keyof typeof LINK_USES, route: string): DialogSpec {
  const label = `Whoever opens this link ${LINK_USES[what]}.`;
  return copyDialog(
    `SHARE THIS ${what.toUpperCase()}`,
    label,
    linkTo(route),
    `${what === "record" ? "fight" : what}-link`,
  );
}

/** Opens a phone's share sheet. Where there is none, or it fails, the link is shown to be copied. */
export async function shareLink(
  dialog: (spec: DialogSpec) => void,
  what: keyof typeof LINK_USES,
  route: string,
): Promise<void> {
  const showLink = (): void => dialog(linkDialog(what, route));
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return showLink();
  // An AbortError means that the player closed the sheet.
  await navigator.share({ url: linkTo(route) }).catch((error: Error) => error.name === "AbortError" || showLink());
}
