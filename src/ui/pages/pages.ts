// The script that holds every screen other than a fight.
import "./pages.css";

export { bestiary } from "./bestiary.ts";
export { credits } from "./credits.ts";
export { help } from "./help.ts";
export { history } from "./history.ts";
export { settings } from "./settings.ts";
