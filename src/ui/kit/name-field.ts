import { readName } from "../../engine/souls/soul.ts";
import { el } from "./dom.ts";

/** A field that keeps each valid name as it is typed, so that there is nothing to confirm and nothing to lose. */
export function nameField(label: string, current: string, keep: (name: string) => void): HTMLElement {
  const input = el("input", { type: "text", autocomplete: "off", spellcheck: "false", enterkeyhint: "done" });
  const objection = el("span", { class: "objection", role: "status" });
  input.value = current;
  input.addEventListener("input", () => {
    const read = readName(input.value);
    objection.textContent = "refused" in read ? read.refused : "";
    input.setAttribute("aria-invalid", String("refused" in read));
    if ("name" in read) keep(read.name);
  });
  return el("div", {}, el("label", "field", label, input), objection);
}
