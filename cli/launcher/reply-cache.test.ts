import http from 'node:http';
import { text } from 'node:stream/consumers';
import { purgeReplies } from '#lib/gateways/reply-cache';
import { startHttpDouble } from '../../e2e/support/loopback';
import { withReplyCache } from './reply-cache';

const SHARED = { 'cache-control': 's-maxage=300, stale-while-revalidate=31535700' };
let server, reply, laterMs, failedAt;

beforeEach(async () => {
  let renders = 0;
  [reply, laterMs, failedAt] = [{ headers: SHARED }, 0, 0];
  const now = Date.now;
  jest.spyOn(Date, 'now').mockImplementation(() => now() + laterMs);
  server = await startHttpDouble(
    withReplyCache({ purgePath: '/secret', failedAt: () => failedAt }, async (request, response) => {
      const [{ status = 200, headers, padding = '', meanwhile }, count] = [reply, ++renders];
      delete request.headers.rsc;
      await meanwhile?.();
      response.statusCode = status;
      response.setHeaders(new Headers(headers)).write(padding);
      response.end(String(count));
    }),
  );
  process.env.REPLY_CACHE_PURGE_URL = `${server.url}/secret`;
});
afterEach(() => (jest.restoreAllMocks(), server.stop()));

const ask = (headers, path = '/', method = 'GET') =>
  new Promise((resolve) => http.request(server.url + path, { method, headers }, resolve).end());
/** Which render answered. */
const get = async (...request) => Number(await text(await ask(...request)));

test.each([SHARED['cache-control'], 'public, max-age=0, s-maxage=20', 'max-age=60'])(
  'a reply with %s is rendered once, whatever cookies come',
  async (control) => {
    reply.headers = { 'cache-control': control };
    expect([await get(), await get({ cookie: 'team=abc' }), await get({}, '/?other')]).toEqual([1, 1, 2]);
  },
);

test.each([
  { headers: {} },
  { headers: { 'last-modified': 'Mon, 01 Jan 2024 00:00:00 GMT' } },
  { headers: { 'cache-control': 'private, max-age=60' } },
  { headers: { 'cache-control': 'no-store, s-maxage=60' } },
  { headers: { 'cache-control': 'no-cache, s-maxage=60' } },
  { headers: { 'cache-control': 'max-age=60, s-maxage=0' } },
  { headers: { 'cache-control': 'public, s-maxage=60, immutable' } },
  { headers: { 'cache-control': 'public, s-maxage=60', 'set-cookie': 'a=b' } },
  { headers: { ...SHARED, age: '300' } },
  { headers: { ...SHARED, vary: 'accept, *' } },
  { headers: SHARED, status: 500 },
  { headers: { 'x-nextjs-cache': 'HIT' } },
])('%j is never kept', async (given) => {
  reply = given;
  expect([await get(), await get()]).toEqual([1, 2]);
});

test('a very long reply is passed on whole, and not kept', async () => {
  reply.padding = ' '.repeat(3 * 2 ** 20);
  expect([await get(), await get()]).toEqual([1, 2]);
});

test('a request with credentials is neither kept nor answered from the cache', async () => {
  const bearer = { authorization: 'Bearer a' };
  expect([await get(bearer), await get(), await get(bearer), await get()]).toEqual([1, 2, 3, 2]);
});

test('each host, and each value of what a reply varies by, has its own reply', async () => {
  reply.headers = { ...SHARED, vary: 'RSC, Cookie' };
  const variants = [{ rsc: '1' }, {}, { cookie: 'a=b' }, { host: 'b.example' }, { 'x-forwarded-host': 'b.example' }];
  for (const round of ['rendered', 'kept'])
    for (const [index, headers] of variants.entries()) expect([round, await get(headers)]).toEqual([round, index + 1]);
});

test('a reply is kept no longer than it allows', async () => {
  reply.headers = { 'cache-control': 's-maxage=1' };
  expect([await get(), await get()]).toEqual([1, 1]);
  await new Promise((resolve) => setTimeout(resolve, 1100));
  expect(await get()).toBe(2);
});

test('a browser that has the reply gets 304 from the cache', async () => {
  reply.headers = { ...SHARED, etag: '"a"' };
  await get();
  const { statusCode, headers } = (await ask({ 'if-none-match': '"a"' })).resume();
  expect([statusCode, headers['cache-status']]).toEqual([304, 'launcher; hit']);
  expect(await get({ 'if-none-match': '"b"' })).toBe(1);
});

test("the site's purge drops everything, and nothing is kept until its own copies have expired", async () => {
  await get();
  await purgeReplies();
  expect([await get(), await get()]).toEqual([2, 3]);
  laterMs = 3000;
  expect([await get(), await get()]).toEqual([4, 4]);
});

test('a slow reply that began before a purge is not kept', async () => {
  reply.meanwhile = () => purgeReplies().then(() => (laterMs = 3000));
  await get();
  reply = { headers: SHARED };
  expect(await get()).toBe(2);
});

test('a reply is not kept when the site failed while making it', async () => {
  reply.meanwhile = () => (failedAt = Date.now());
  await get();
  [reply, laterMs] = [{ headers: SHARED }, 10];
  expect([await get(), await get()]).toEqual([2, 2]);
});

test('a purge of another path empties nothing', async () => {
  await get();
  await get({}, '/', 'PURGE');
  expect(await get()).toBe(1);
});
