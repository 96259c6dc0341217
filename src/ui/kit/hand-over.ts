import { choices, type DialogSpec } from "./dialog.ts";
import { button, el } from "./dom.ts";

/** A sandboxed frame has no origin, and may use neither downloads nor the clipboard. */
const sandboxed = (): boolean => window.origin === "null" && window.top !== window;

/** Downloads the text where that is allowed, and returns it in a box to copy from, which works everywhere. */
export function handOver(fileName: string, text: string): HTMLElement {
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

/** Says whether the text reached the clipboard, which plain http and a sandbox both withhold. */
export async function copyText(text: string): Promise<boolean> {
  if (sandboxed() || !navigator.clipboard) return false;
  return navigator.clipboard.writeText(text).then(
    () => true,
    () => false,
  );
}

/** Offers the link to a route, for a friend to fight this deck or team. */
export function linkDialog(what: "deck" | "team", route: string): DialogSpec {
  const link = new URL(`#/${route}`, location.href);
  link.search = "";
  const box = el("textarea", { readonly: true, rows: 4, "data-testid": `${what}-link` }, link.href);
  const remark = el("p", { class: "remark", role: "status" });
  async function copy(): Promise<void> {
    box.select();
    remark.textContent = (await copyText(link.href)) ? "Copied." : "The link is selected, ready for you to copy.";
  }
  const field = el("label", "field", `Whoever opens this link fights your ${what}.`, box);
  return { title: `SHARE THIS ${what.toUpperCase()}`, body: [field, remark, choices(button("bronze", copy, "Copy"))] };
}
