// Routes and actions are found in the source and the build, so a new one is tested without being listed.
import { createHmac, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { supportNode20 } from '#cli/setup/node-20';
import { floodScope } from '#lib/server/http/flood-guard';
import { actions, adminPages, handlers } from './support/app-routes';
import { addLandlord } from './support/landlord';
import { ADMIN, siteAt } from './support/site';
import { expect, test } from './support/test';
import { callOf, startWithoutMiddleware } from './support/without-middleware';

// Whatever is not named here must refuse everyone but an admin, or in the workspace a member (see records.spec.ts).
const PUBLIC_API =
  `[...unknown] advertiser-messages applications artists chat commutes comparison contact health inquiries
  listing-reports listings map market/downloads market/neighborhoods my openapi.json presence refresh results
  saved-listings shortlist shortlists stripe/webhook submissions suggestions tours track unsubscribe uploads weekly-mail your-spaces`.split(
    /\s+/,
  );
const isPublic = ({ path }) =>
  !path.startsWith('/api/') || PUBLIC_API.some((name) => `${path}/`.startsWith(`/api/${name}/`));
const isPublicAction = ({ file, name }) =>
  /\/(\(public\)|\(tenant\)|reset-password|landlord\/sign-in)\//.test(file) ||
  ['signInAction', 'signOutAction'].includes(name);

const isInWorkspace = ({ file }) => /\(workspace\)|api\/landlord\//.test(file);

const filled = (path) => path.replace(/\[[^\]]+\]/g, (name) => (name === '[part]' ? 0 : randomUUID()));
let site, server, cookies;

test.beforeAll(async () => {
  supportNode20();
  const { url, env } = JSON.parse(process.env.SAMPLE_SITE);
  server = await startWithoutMiddleware((site = siteAt(url, env)));
  const { email, password } = await addLandlord(site);
  cookies = {
    'landlord’s member': await server.sessionCookie((auth) => auth.signInWithPassword({ email, password })),
    visitor: '',
    admin: await server.sessionCookie((auth) => auth.signInWithPassword(ADMIN)),
  };
});
test.afterAll(() => server?.stop());

const ask = (path, { who = 'visitor', ...request } = {}) =>
  server.ask(filled(path), { cookie: cookies[who], ...request });

const from = (address) => ({ 'x-forwarded-for': address });

const runAction = ({ id, page }, who, body) => server.runAction({ id, page: filled(page) }, cookies[who], body);

const SIGN_IN_FIRST = 'Sign in as an admin first';
const CROSS_SITE = { origin: 'https://elsewhere.example', 'sec-fetch-site': 'cross-site' };

test('without the middleware, an admin still gets in', async () => {
  expect((await ask('/sites/lofts/admin/inquiries', { who: 'admin' })).status).toBe(200);
  expect((await ask('/api/admin/leads', { who: 'admin' })).status).toBe(200);
  const choose = actions().find(({ name }) => name === 'chooseComparablesAction');
  expect((await runAction(choose, 'admin')).text).toContain('"field":"choice"');
});

for (const who of ['visitor', 'landlord’s member']) {
  test(`without the middleware, every admin page refuses a ${who}`, async () => {
    const pages = adminPages().filter((path) => path !== '/admin/sign-in');
    expect(pages.length).toBeGreaterThan(30);
    for (const page of pages) {
      const { status, headers, text } = await ask(`/sites/lofts${page}`, { who });
      expect.soft([status, headers.get('location')], page).toEqual([307, '/admin/sign-in']);
      // A browser can ask for a page without its layout, so the layout's refusal is not enough.
      expect
        .soft(text.match(/:E\{\\"digest\\":\\"NEXT_REDIRECT;replace;\/admin\/sign-in/g)?.length, page)
        .toBeGreaterThan(1);
    }
  });

  test(`without the middleware, every admin action refuses a ${who}`, async () => {
    const guarded = actions().filter((action) => !isPublicAction(action) && !isInWorkspace(action));
    expect(guarded.length).toBeGreaterThan(40);
    for (const action of guarded)
      expect.soft((await runAction(action, who)).text, action.name).toContain(SIGN_IN_FIRST);
  });

  test(`every handler that is not public refuses a ${who}`, async () => {
    const guarded = handlers().filter((route) => !isPublic(route) && !isInWorkspace(route));
    expect(guarded.length).toBeGreaterThan(10);
    for (const { method, path } of guarded) expect.soft((await ask(path, { who, method })).status, path).toBe(401);
  });
}

test.describe('every public handler', () => {
  const writes = () => handlers().filter((route) => isPublic(route) && route.method !== 'GET');

  test('refuses a write that is oversized or malformed, or comes from another site', async () => {
    // An upload's part is any bytes, and Refresh Data reads no body.
    const bodies = (path) => (/uploads|refresh/.test(path) ? [] : ['{oops', '[]', 'null', '"text"']);
    for (const { method, path } of writes()) {
      for (const body of [...bodies(path), 'x'.repeat(4_100_000)]) {
        const { status, text } = await ask(path, { method, body, headers: from(randomUUID()) });
        expect.soft(`${status} ${text}`, `${path} ${body.slice(0, 15)}`).toMatch(/^4\d\d \{"error":\{"message":".+/);
      }
      expect.soft((await ask(path, { method, body: '{}', headers: CROSS_SITE })).status, path).toBe(403);
    }
  });

  test('takes a nonsensical query without failing, and sends the security headers', async () => {
    const names = ['q', 'page', 'bounds', 'zoom', 'ids', 'token', 'session_id', 'minPrice'];
    for (const { path } of handlers().filter((route) => isPublic(route) && route.method === 'GET')) {
      const { status, headers } = await ask(`${path}?${names.map((name) => `${name}=%00%FF-1e999`).join('&')}`);
      expect.soft(status, path).toBeLessThan(500);
      expect.soft((await ask(`${path}?q=${'x'.repeat(20_000)}`)).status, path).toBe(431);
      expect.soft(headers.get('content-security-policy'), path).toContain("frame-ancestors 'none'");
      expect.soft(headers.get('x-content-type-options'), path).toBe('nosniff');
    }
  });

  /** Counts in rounds, so it may be over by less than one. */
  async function requestsUntilRefused(path, request) {
    const round = 25;
    for (let count = round; count <= 1500; count += round) {
      const replies = await Promise.all(Array.from({ length: round }, () => ask(path, request)));
      if (replies.some(({ status }) => status === 429)) return count;
    }
  }

  test('takes 1,200 reads in a minute from one address, and not many more', async () => {
    expect(await requestsUntilRefused('/api/listings?pageSize=101', { headers: from('reader') })).toBeGreaterThan(1200);
    expect((await ask('/api/listings', { headers: from('neighbor') })).status).toBe(200);
  });

  // `handler` holds the limit, so the source shows that each route has it, and one of each kind shows that it works.
  test('refuses an address that is past its limit', async () => {
    for (const { file } of handlers())
      expect.soft(fs.readFileSync(file, 'utf8'), file).toMatch(/ = (handler|\w+Handlers?)\(/);

    const subject = createHmac('sha256', server.backendEnv.APP_SECRET).update('flooder').digest('base64url');
    const kinds = [
      ['GET', '/photos/none'],
      ['POST', '/api/inquiries'],
      ['POST', '/api/submissions/spaces'],
      ['GET', '/api/admin/leads'],
    ];
    for (const [method, path] of kinds) {
      await site.sql(
        `insert into rate_limits values ($1, $2, 1000, now() + interval '1 hour') on conflict do nothing`,
        [floodScope(method, path), subject],
      );
      const request = { method, headers: { ...from('flooder'), ...CROSS_SITE } };
      expect.soft(await requestsUntilRefused(path, request), path).toBeLessThan(300);
    }
  });
});

test.describe('every public action', () => {
  const publicActions = () => actions().filter(isPublicAction);
  const FIELDS =
    'email password passwordAgain token token_hash search request homes back intent answer listingIds mail';

  test('is spared a request that is oversized or malformed, or comes from another site', async () => {
    const oversized = callOf({ email: 'x'.repeat(1_100_000) });
    const cutShort = { headers: { 'content-type': 'multipart/form-data; boundary=a' }, body: '--a\r\nContent' };
    const requests = [
      [413, { body: oversized }],
      [400, { body: '{oops' }],
      [400, { body: 'null' }],
      [400, cutShort],
      [403, { body: callOf(), headers: CROSS_SITE }],
    ];
    expect(publicActions().length).toBeGreaterThan(10);
    for (const { id, name, page } of publicActions()) {
      for (const [status, { body, headers }] of requests) {
        const request = { method: 'POST', body, headers: { 'next-action': id, ...headers } };
        const response = await fetch(site.url + filled(page), request);
        expect.soft(`${response.status} ${await response.text()}`, name).toMatch(`${status} {"error":{"message":"`);
      }
    }
    // Without scripts, and past the size at which the middleware cuts a body.
    const body = callOf({ email: 'x'.repeat(11_000_000) });
    expect((await fetch(`${site.url}/admin/sign-in`, { method: 'POST', body })).status).toBe(413);
  });

  test('refuses nonsense in its fields in words, without failing', async () => {
    const values = [undefined, '\0%00\uffff-1e999', 'x'.repeat(50_000), new File(['a'], 'a.txt')];
    for (const action of publicActions().filter(({ name }) => !/signOutAction/i.test(name))) {
      expect.soft((await runAction(action, 'visitor', '[]')).text, action.name).toContain('must be a form');
      for (const value of values) {
        const fields = Object.fromEntries(value ? FIELDS.split(' ').map((name) => [name, value]) : []);
        const { status, text } = await runAction(action, 'visitor', callOf(fields, '[null,"$K1"]'));
        const label = `${action.name} ${String(value).slice(0, 15)}`;
        expect.soft([status, /"(problem|message)":"/.test(text)], label).toEqual([200, true]);
        expect.soft(text.match(/.{30}(just now|Error: ).{10}/), label).toBeNull();
      }
    }
    const signIn = publicActions().find(({ name }) => name === 'signInAction');
    const { text } = await runAction(signIn, 'visitor', callOf({ email: 'typed' }, '[null,"$K1"]'));
    expect(text).toContain('"email":"typed"');
  });
});
