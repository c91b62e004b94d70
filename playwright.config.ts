import { defineConfig } from 'playwright/test';
import { findChromium } from './e2e/support/chromium';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  globalSetup: './e2e/support/global-setup.ts',
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    // Just too narrow for the map beside results, which takes seconds to draw without a graphics card.
    viewport: { width: 1200, height: 720 },
    actionTimeout: 30_000,
    // Carousels hold still, and scrolling is instant.
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: { executablePath: findChromium(), args: ['--disable-quic'] },
    screenshot: 'only-on-failure',
  },
});
