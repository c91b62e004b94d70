import http from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { inquire } from '../e2e/support/inquire';
import { number, report } from './report';
import { visits } from './visits';

const SECONDS = 20;
const AFTERMATH_SECONDS = 4;
const PER_SECOND = 200;
const GIVES_UP_MS = 1000;
const [FLOODER, NEIGHBOR] = ['203.0.113.1', '203.0.113.2'];

/** On a new connection each time, which the site must find the time to accept. */
function ask(url, from, signal) {
  const headers = { 'accept-encoding': 'gzip', 'x-forwarded-for': from };
  return new Promise((resolve) =>
    http
      .get(url, { agent: false, headers, signal }, (reply) =>
        reply.resume().on('close', () => resolve(reply.statusCode)),
      )
      .on('error', () => resolve('left')),
  );
}

/** One address floods the site with costly reads. Half of its clients leave after a second, and half stay. */
export async function burst(site) {
  const { listings } = await site.listings('pageSize=100');
  const slugs = await site.sql('select slug from listings where is_public order by id');
  const { searchPage, searchApi, mapPage, mapPins } = visits(7);
  const listingPage = () => `/listings/${slugs.pop()?.slug ?? `unknown-${Math.random()}`}`;
  const kinds = [
    searchPage,
    searchPage,
    searchApi,
    mapPage,
    mapPins,
    () => `/buildings?q=${Math.random()}`,
    listingPage,
  ];
  const cachedPages = [`${site.url}/`, listings[0].url];
  for (const url of [...cachedPages, ...kinds.map((next) => site.url + next())]) await ask(url, NEIGHBOR);
  await inquire(site, listings[0], 'first@example.com');

  const began = performance.now();
  const seconds = () => (performance.now() - began) / 1000;
  async function flood() {
    const replies = [];
    for (; seconds() < SECONDS; await sleep(10)) {
      for (const due = seconds() * PER_SECOND; replies.length < due;) {
        const signal = replies.length % 2 ? AbortSignal.timeout(GIVES_UP_MS) : undefined;
        replies.push(ask(site.url + kinds[replies.length % kinds.length](), FLOODER, signal));
      }
    }
    return Promise.all(replies);
  }
  async function watch(name, send, limitMs) {
    const answers = [];
    for (; seconds() < SECONDS + AFTERMATH_SECONDS; await sleep(1000)) {
      const started = performance.now();
      answers.push({ status: await send(answers.length), ms: performance.now() - started });
    }
    const failed = answers.filter(({ status }) => !(status < 300)).length;
    const longest = Math.max(...answers.map(({ ms }) => ms));
    const figure = `${failed} of ${answers.length} failed, longest ${number(longest)} ms`;
    report(name, figure, `under ${limitMs / 1000} s`, failed === 0 && longest < limitMs);
  }

  console.log(`A burst of ${PER_SECOND} costly reads a second for ${SECONDS} s, from one address`);
  const [statuses] = await Promise.all([
    flood(),
    // The query keeps it out of the launcher's reply cache.
    watch('its cached pages', (turn) => ask(`${cachedPages[turn % 2]}?turn=${turn}`, FLOODER), 2000),
    watch('its inquiries', async () => (await inquire(site, listings[0], 'a@example.com', FLOODER)).status, 2000),
    watch("a neighbor's searches", () => ask(site.url + searchPage(), NEIGHBOR), 5000),
  ]);
  const counts = [...new Set(statuses)].map((kind) => `${kind}: ${statuses.filter((each) => each === kind).length}`);
  console.log(`  the burst itself: ${counts.sort().join(', ')}`);
}
