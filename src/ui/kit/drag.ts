// Dragging a card from the hand to one of the numbered places that take a drop.

/** A finger wobbles this far in what is meant as a tap or a hold. */
const SLOP = 12;

export interface Dragging {
  /** Says whether the card may be picked up. */
  begin(): boolean;
  /** `place` is where it was let go, if that takes a drop. It is also called, with none, for a drag that is cut short. */
  end(place?: number): void;
}

/** Returns what cuts a drag short. */
export function makeDraggable(card: HTMLElement, dragging: Dragging): () => void {
  let origin: { x: number; y: number } | undefined;
  let lifted = false;
  let dropped = false;

  function stop(place?: number): void {
    const wasLifted = lifted;
    origin = undefined;
    lifted = false;
    card.removeAttribute("data-dragged");
    card.style.translate = "";
    if (!wasLifted) return;
    dropped = true;
    dragging.end(place);
  }

  card.addEventListener("pointerdown", ({ clientX, clientY, pointerId, button }) => {
    dropped = false;
    if (button !== 0) return;
    origin = { x: clientX, y: clientY };
    card.setPointerCapture(pointerId);
  });
  card.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (!origin) return;
    const [x, y] = [clientX - origin.x, clientY - origin.y];
    lifted ||= Math.hypot(x, y) > SLOP && dragging.begin();
    if (!lifted) return;
    card.setAttribute("data-dragged", "");
    card.style.translate = `${x}px ${y}px`;
  });
  card.addEventListener("pointerup", ({ clientX, clientY }) => {
    const beneath = lifted ? document.elementsFromPoint(clientX, clientY) : [];
    const place = beneath.find((under) => under.hasAttribute("data-drop"));
    stop(place && Number(place.getAttribute("data-drop")));
  });
  card.addEventListener("pointercancel", () => stop());
  // Letting go of a drag also makes a click, which must not pick the card up again. A key's click has no detail.
  card.addEventListener("click", (event) => dropped && event.detail > 0 && event.stopImmediatePropagation(), {
    capture: true,
  });
  return () => stop();
}
