import fs from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright';

// The shell draws no toolbar, which costs the whole browser over a second in each test.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** CHROMIUM_PATH, then PATH, then Playwright's own download. */
export function findChromium() {
  const onPath = NAMES.flatMap((name) =>
    (process.env.PATH ?? '').split(path.delimiter).map((folder) => path.join(folder, name)),
  );
  return process.env.CHROMIUM_PATH || [...onPath, chromium.executablePath()].find((file) => fs.existsSync(file));
}
