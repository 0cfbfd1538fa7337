// Chromium under Playwright, for every test of a page.
import { execSync } from "node:child_process";
import { createRequire } from "node:module";

/** Loads a tool from .build. Only `require` follows NODE_PATH there. */
export const requireTool = createRequire(import.meta.url);

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Launches the system's Chromium, or ends the test as skipped. */
export function launchChromium() {
  let chromium, executablePath;
  try {
    executablePath = `${execSync("command -v chromium || command -v chromium-browser")}`.trim();
    ({ chromium } = requireTool("playwright-core"));
  } catch {
    console.log("skipped: Chromium or Playwright is missing; scripts/check installs them");
    process.exit(77);
  }
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Opens a page in a profile of its own. `page.faults` gathers its uncaught errors, and every
 * request that left the place it came from.
 */
export async function openPage(browser, url, options = DESKTOP) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(120_000);
  const page = await context.newPage();
  page.faults = [];
  page.on("pageerror", (error) => page.faults.push(error.stack));
  context.on("request", (request) => {
    const { protocol, host } = new URL(request.url());
    if (protocol.startsWith("http") && host !== new URL(url).host) page.faults.push(request.url());
  });
  await page.goto(url);
  return page;
}
