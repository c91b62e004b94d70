import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { chromium } from 'playwright';
import { findChromium } from '../e2e/support/chromium';
import { scriptBytes } from '../e2e/support/script-bytes';
import { percentile, requestsPerSecond } from './load';
import { number, report, reportRatio } from './report';
import { visits } from './visits';

// Fetched on first use, so that installing the project does not pay for it. The last line of releases for Node 20.
const LIGHTHOUSE = 'lighthouse@12.8.2';
const LIGHTHOUSE_RUNS = 5;
/** A wide screen also loads the map beside a search. */
const PHONE = { width: 412, height: 823 };

async function landingPages(site) {
  const [listing] = (await site.listings()).listings;
  const [{ slug }] = await site.sql(`select slug from articles where kind = 'article' order by slug limit 1`);
  const paths = {
    home: '/',
    search: '/?borough=brooklyn&maxPrice=5000',
    neighborhood: '/neighborhoods/dumbo',
    listing: listing.url,
    article: `/blog/${slug}`,
  };
  return Object.entries(paths).map(([name, path]) => [name, new URL(path, site.url).href]);
}

export async function script({ site, bare }) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const load = (page, url) => page.goto(url, { waitUntil: 'networkidle' });
  const yardstick = await scriptBytes(await browser.newPage(), (page) => load(page, bare.url));
  for (const [name, url] of await landingPages(site)) {
    // The poll's script loads last, and on a busy machine the network falls idle before it.
    const open = (page) => Promise.all([page.waitForResponse('**/api/presence'), load(page, url)]);
    const bytes = await scriptBytes(await browser.newPage({ viewport: PHONE }), open);
    reportRatio(`Script, ${name}`, bytes / 1000, yardstick / 1000, 'kB', { atMost: 1.25 });
  }
  await browser.close();
}

async function audit(url) {
  await fetch(url);
  const flags = ['--output=json', '--quiet', '--no-enable-error-reporting', '--disable-full-page-screenshot'];
  const { stdout } = await promisify(execFile)(
    'npx',
    ['--yes', LIGHTHOUSE, url, ...flags, '--chrome-flags=--headless --no-sandbox'],
    { env: { ...process.env, CHROME_PATH: findChromium() ?? chromium.executablePath() }, maxBuffer: 2 ** 28 },
  );
  const { categories, audits } = JSON.parse(stdout);
  return {
    ...Object.fromEntries(Object.values(categories).map(({ id, score }) => [id, Math.round(score * 100)])),
    lcp: audits['largest-contentful-paint'].numericValue,
    cls: audits['cumulative-layout-shift'].numericValue,
  };
}

/** The pages take turns, so that a busy minute slows them all. */
async function medianAudits(urls) {
  const runs = urls.map(() => []);
  for (let round = 0; round < LIGHTHOUSE_RUNS; round++)
    for (const [index, url] of urls.entries()) runs[index].push(await audit(url));
  const median = (audits, key) =>
    percentile(
      audits.map((each) => each[key]),
      0.5,
    );
  return runs.map((audits) => Object.fromEntries(Object.keys(audits[0]).map((key) => [key, median(audits, key)])));
}

export async function lighthouse({ site, bare }) {
  const pages = await landingPages(site);
  const [yardstick, ...audits] = await medianAudits([bare.url, ...pages.map(([, url]) => url)]);
  for (const [index, [name]] of pages.entries()) {
    const { performance, lcp, cls, ...scores } = audits[index];
    const others = [scores.accessibility, scores['best-practices'], scores.seo];
    const isClose = performance >= yardstick.performance - 3;
    report(`Performance, ${name}`, `${performance} against ${yardstick.performance}`, 'within 3', isClose);
    // A search asks not to be indexed, which costs it the SEO score.
    if (name === 'search') others.pop();
    report('  accessibility, best practices, SEO', others.join(', '), '100', Math.min(...others) === 100);
    reportRatio('  LCP', lcp, yardstick.lcp, 'ms', { atMost: 2 });
    report('  CLS', number(cls), 'under 0.02', cls < 0.02);
  }
}

export async function throughput({ site, bare }) {
  const { listing } = Object.fromEntries(await landingPages(site));
  const yardstick = await requestsPerSecond(() => bare.url);
  reportRatio('Cached listing page', await requestsPerSecond(() => listing), yardstick, 'a second', { atLeast: 0.3 });
  await searches(site, yardstick);
}

export async function searches(site, yardstick) {
  const { searchPage, searchApi } = visits();
  const rateOf = (next) => requestsPerSecond(() => site.url + next());
  reportRatio('Filtered search page', await rateOf(searchPage), yardstick, 'a second', { atLeast: 0.04 });
  reportRatio('Search API', await rateOf(searchApi), yardstick, 'a second', { atLeast: 0.1 });
}
