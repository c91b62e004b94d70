import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isolatedEnv } from '../e2e/support/data-folder';
import { largeSheet } from '../e2e/support/large-sheet';
import { startSite } from '../e2e/support/site';
import { fetchAll, percentile, timedGet } from './load';
import { watchMemory } from './memory';
import { number, report, reportRatio } from './report';
import { visits } from './visits';

const REQUESTS_EACH = 200;
const DISTINCT_URLS = 50_000;
// Long enough for the vacuum that follows an import.
const SETTLE_MS = 20_000;

/** Imports into a running site, while one visitor reads cached pages and another searches. */
async function siteWith(rowCount, started) {
  const site = await startSite({ TRUST_PROXY: '1' });
  started.push(site);
  await site.importCsv('first.csv', 'Address,Area,Rent,Size\n20 Main St,DUMBO,4500,1000');
  const cachedPages = [site.url, (await site.listings()).listings[0].url];
  for (const url of cachedPages) await timedGet(url);
  const file = path.join(site.env.DATA_DIR, 'large.csv');
  fs.writeFileSync(file, largeSheet(rowCount));

  const began = performance.now();
  const child = spawn(process.execPath, ['cli/bin.mjs', 'import', file], { env: isolatedEnv(site.env) });
  const memory = watchMemory(child.pid);
  const keepReading = async (urls) => {
    const answers = [];
    for (; child.exitCode === null; await sleep(250)) answers.push(await timedGet(urls[answers.length % urls.length]));
    return answers;
  };
  const reading = Promise.all([keepReading(cachedPages), keepReading([`${site.url}/?type=loft`])]);
  if ((await once(child, 'exit'))[0] !== 0) throw new Error('The import failed');
  const seconds = (performance.now() - began) / 1000;
  const [cached, searches] = await reading;
  return { site, seconds, megabytes: memory().peak, cached, searches };
}

function reportImports(large, small) {
  reportRatio('Import', large.seconds, small.seconds, 's', { atMost: 12 });
  report('  importing process', `${number(large.megabytes)} MB at its peak`, 'under 1 GB', large.megabytes < 1000);
  for (const [name, answers] of Object.entries({ 'cached pages': large.cached, searches: large.searches })) {
    const failed = answers.filter(({ status }) => status !== 200).length;
    const times = answers.map(({ ms }) => ms);
    const waits = `p95 ${number(percentile(times, 0.95))} ms, longest ${number(Math.max(...times))} ms`;
    report(`  ${name} meanwhile`, `${failed} of ${answers.length} failed, ${waits}`, 'none failing', failed === 0);
  }
}

/** The two sites take turns at each address, so that a busy moment slows both. */
async function compareTimes(sites) {
  const kinds = {
    searchPage: 'Search page',
    searchApi: 'Search API',
    mapPage: 'Map page',
    mapPins: 'Map pins',
    analytics: 'Analytics',
  };
  for (const [kind, name] of Object.entries(kinds)) {
    const [warmUp, next] = [visits(2)[kind], visits(3)[kind]];
    const times = [[], []];
    for (let request = -30; request < REQUESTS_EACH; request++) {
      const address = request < 0 ? warmUp() : next();
      for (const [index, site] of sites.entries()) {
        const { status, ms } = await timedGet(site.url + address);
        if (status !== 200) throw new Error(`${address} answered ${status}`);
        if (request >= 0) times[index].push(ms);
      }
    }
    reportRatio(`${name}, p95`, ...times.map((each) => percentile(each, 0.95)), 'ms', {
      atMost: kind === 'analytics' ? 2 : 1.5,
    });
  }
}

const megabytesIn = (folder) => parseInt(execFileSync('du', ['-sk', folder], { encoding: 'utf8' })) / 1024;

async function timeDuplicates(site) {
  const began = performance.now();
  await site.sql('select count(*) from private.suspected_duplicates()');
  const ms = performance.now() - began;
  report('Finding duplicates', `${number(ms)} ms`, 'under 3 s', ms < 3000);
}

async function crawl(site) {
  const slugs = await site.sql(`select slug from listings limit ${DISTINCT_URLS / 2}`);
  const unknown = ['/listings/', '/buildings/', '/blog/', '/neighborhoods/', '/'];
  const paths = slugs.flatMap(({ slug }, index) => [`/listings/${slug}`, `${unknown[index % 5]}unknown-${index}`]);
  const [diskBefore, memory] = [megabytesIn('.next'), watchMemory(site.pid)];
  await fetchAll(() => paths.length > 0 && site.url + paths.pop(), 4, [200, 404]);
  const { last, peak } = memory();
  report('Web process after 50,000 URLs', `${number(last)} MB (peak ${number(peak)})`, 'under 600 MB', last < 600);
  const growth = megabytesIn('.next') - diskBefore;
  report('  disk cache', `grew by ${number(growth)} MB`, 'bounded', growth < 1);
}

/** 50,000 listings against 5,000. */
export async function scale(parts) {
  const started = [];
  try {
    const [small, large] = [await siteWith(5000, started), await siteWith(50_000, started)];
    reportImports(large, small);
    await sleep(SETTLE_MS);
    if (parts.includes('scale')) await compareTimes([large.site, small.site]);
    if (parts.includes('scale')) await timeDuplicates(large.site);
    if (parts.includes('memory')) await crawl(large.site);
  } finally {
    for (const site of started) await site.stop();
  }
}
