import { el } from "./dom.ts";

/** Shows `path`. `data-state` lets the styles keep a picture hidden while it loads, or if it never does. */
export function hang(image: HTMLImageElement, path: string): void {
  if (image.getAttribute("src") === path) return;
  image.src = path;
  image.dataset.state = image.complete && image.naturalWidth > 0 ? "ready" : "loading";
}

export function painting(className: string, path?: string, loading: "eager" | "lazy" = "eager"): HTMLImageElement {
  const image = el("img", { class: `painting ${className}`, alt: "", draggable: "false", loading });
  image.addEventListener("load", () => image.setAttribute("data-state", "ready"));
  image.addEventListener("error", () => image.setAttribute("data-state", "missing"));
  if (path) hang(image, path);
  return image;
}

export function fetchAhead(path: string): void {
  el("img", { fetchpriority: "low", src: path });
}
