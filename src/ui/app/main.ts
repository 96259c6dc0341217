// Starts the page. Only this folder knows every mode, and nothing imports it.
import { Profile } from "../../save/profile.ts";
import { PROGRESS } from "../../save/progress.ts";
import { SaveStore } from "../../save/save-store.ts";
import { Notices } from "../kit/notices.ts";
import { Tips } from "../kit/tooltips.ts";
import { InputGuard } from "../shell/input-guard.ts";
import { keepOffline, takeUpdate } from "../shell/offline.ts";
import { Preferences } from "../shell/preferences.ts";
import { watchSave } from "../shell/save-notices.ts";
import type { InstallOffer, Services } from "../shell/shell.ts";
import { loadBenderOnDemand } from "../stage/rigs/load-bender.ts";
import { keepFocus } from "./focus.ts";
import { MODES } from "./modes.ts";
import { guardSave } from "./persistent-storage.ts";
import { retrySetAside } from "./retry-damaged-records.ts";
import { Router } from "./router.ts";
import { startScriptLoader } from "./script-loader.ts";

async function start(root: HTMLElement): Promise<void> {
  await takeUpdate();
  const scripts = startScriptLoader();
  const notices = new Notices();
  const watcher = watchSave(
    notices,
    (spec) => router.dialog(spec),
    () => void profile.edit(() => undefined),
  );
  const profile: Profile = new Profile(await SaveStore.open(), watcher);
  const preferences = new Preferences(profile);
  const { sound } = preferences;
  await retrySetAside(profile);
  await preferences.reload();
  await profile.edit((edit) => edit.get(PROGRESS));
  // The guard listens first, so that a second tap reaches nothing else.
  const guard = new InputGuard(root, () => preferences.timeScale > 0);
  const tips = new Tips();
  const services: Services = { profile, preferences, sound, notices, tips, guard, scripts, modes: MODES, install: {} };
  keepFocus(root, services);
  loadBenderOnDemand(root, preferences);
  const router = new Router(root, services);
  addEventListener("beforeinstallprompt", (event) => (services.install.offer = event as InstallOffer));
  guardSave(root, services, router.dialog);

  // Game actions have sounds of their own.
  root.addEventListener("click", ({ target }) => {
    if ((target as Element).closest("a, button:not([data-action]), input")) sound.playAfterPaint("press");
  });
  document.addEventListener("visibilitychange", () => document.hidden || void preferences.reload());
  await router.open();
  await keepOffline();
}

const root = document.querySelector("main");
if (root) void start(root);
