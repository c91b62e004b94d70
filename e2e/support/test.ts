import { setTimeout as sleep } from 'node:timers/promises';
import { test as base, expect } from 'playwright/test';
import { hasPostgres, newDatabase } from '../../supabase/tests/postgres';
import { scratchFolder } from './data-folder';
import { msUntilSteadyDate } from './midnight';
import { ADMIN, siteAt, startSite } from './site';

export { expect };

/** A public page fetches its scripts after its first paint, which may be after its load event. */
function waitForScripts(page) {
  for (const method of ['goto', 'reload']) {
    const open = page[method].bind(page);
    page[method] = async (...parts) => {
      const response = await open(...parts);
      const hasStarted = () => !document.getElementById('_R_') || 'next' in window;
      // A test may hold them back on purpose.
      await page.waitForFunction(hasStarted, null, { polling: 20, timeout: 5000 }).catch(() => {});
      return response;
    };
  }
}

/** Fails on a console error or on a request that leaves this machine. `expectedErrors` is a pattern for intended ones. */
export const test = base.extend({
  expectedErrors: [null, { option: true }],
  // Playwright reads a fixture's needs from its first parameter, which must be a pattern.
  sample: async ({}, use) => {
    const { url, env } = JSON.parse(process.env.SAMPLE_SITE);
    await use(siteAt(url, env));
  },
  steadyDate: [({}, use) => sleep(msUntilSteadyDate()).then(use), { auto: true, timeout: 120_000 }],
  baseURL: ({ sample }, use) => use(sample.url),
  context: async ({ context, expectedErrors, javaScriptEnabled }, use) => {
    const problems = [];
    context.on(
      'console',
      (message) => message.type() === 'error' && problems.push(`${message.text()} (${message.location().url})`),
    );
    context.on('weberror', (error) => problems.push(error.error().message));
    context.on(
      'request',
      (request) =>
        /^https?:\/\/(?!([\w.-]+\.)?localhost:|127\.0\.0\.1:)/.test(request.url()) &&
        problems.push(`Left this machine: ${request.url()}`),
    );
    if (javaScriptEnabled !== false) context.on('page', waitForScripts);
    await use(context);
    expect(problems.filter((problem) => !expectedErrors?.test(problem))).toEqual([]);
  },
});

/**
 * Gives a file's tests a site of their own. `settings` may be a function, for values that an earlier hook makes.
 * It is on the tests' PostgreSQL server, if any, which takes a third of the time, unless `embedded` asks for PGlite.
 */
export function ownSite(settings = {}, { embedded = !hasPostgres } = {}) {
  const site = {};
  test.beforeAll(async () => {
    const database = embedded ? {} : { DATA_DIR: scratchFolder(), DATABASE_URL: await newDatabase() };
    Object.assign(site, await startSite({ ...database, ...(typeof settings === 'function' ? settings() : settings) }));
    await site.skipFirstSignIn();
  });
  test.afterAll(() => site.stop?.());
  return site;
}

export const PHONE = { width: 390, height: 844 };

export const laidOut = (page) =>
  page.waitForFunction(() => !document.documentElement.hasAttribute('data-laying-out'), null, { polling: 50 });

/** Opens a page and waits until its scripts are running. */
export async function visit(page, url) {
  // The page that is being left may check in too, so only a request from after the navigation counts.
  let hasArrived = false;
  page.once('framenavigated', () => (hasArrived = true));
  const [checkIn] = await Promise.all([
    page.waitForRequest((request) => hasArrived && request.url().endsWith('/api/presence')),
    page.goto(url),
  ]);
  await checkIn.response();
  await laidOut(page);
}

export async function signIn(page, site, { email, password } = ADMIN) {
  await page.goto(`${site.url}/admin/sign-in`);
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign in' }).click();
}

export const cards = (scope) => scope.locator('article[id^="property-"]');
export const toast = (page, text) => page.locator('[data-sonner-toast]').filter({ hasText: text }).first();
