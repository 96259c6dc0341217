// Drives Firefox and Chromium. webkit.ts has the same interface.
import { execFileSync } from "node:child_process";
import puppeteer from "puppeteer-core";
import { wholeBrowserOptions } from "../browser/site.ts";

/** Turns off what Firefox would otherwise ask of the network by itself. */
const QUIET_FIREFOX = {
  "app.normandy.enabled": false,
  "app.update.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.manage-offline-status": false,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "toolkit.telemetry.enabled": false,
};

async function launch(options) {
  const browser = await puppeteer.launch({ defaultViewport: { width: 390, height: 844 }, timeout: 0, ...options });
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  return {
    async open(url) {
      await page.goto("about:blank");
      await page.goto(url);
    },
    reload: () => page.reload(),
    /** Runs a function in the game's page, which is the frame if there is one. */
    evaluate: (script, ...args) =>
      page
        .frames()
        .at(-1)
        .evaluate(script, ...args),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

export type Browser = Awaited<ReturnType<typeof launch>>;

export const launchFirefox = () =>
  launch({
    browser: "firefox",
    executablePath: execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim(),
    // With no GPU, painting the idle animations 60 times a second is most of its work.
    extraPrefsFirefox: { ...QUIET_FIREFOX, "layout.frame_rate": 12 },
  });

export const launchChromium = () =>
  launch({
    executablePath: wholeBrowserOptions.executablePath,
    args: [
      "--disable-gpu",
      "--disable-component-update",
      "--force-prefers-reduced-motion",
      ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
    ],
  });
