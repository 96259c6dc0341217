// The script that holds every screen other than a fight.
import "./pages.css";
import "../replay/replay.css";

export { hint } from "../replay/hint.ts";
export { coach, replay } from "../replay/screen.ts";
export { bestiary } from "./bestiary.ts";
export { credits } from "./credits.ts";
export { help } from "./help.ts";
export { history } from "./history.ts";
export { settings } from "./settings.ts";
