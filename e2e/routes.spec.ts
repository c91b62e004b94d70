// Routes come from the route table and from app/, so a new one is tested without being listed.
import { OPERATIONS } from '#lib/domain/api/sections';
import { examplePath } from '#lib/domain/api/operation';
import { ROUTES } from '#lib/domain/routes/route-table';
import { encodeHomes } from '#lib/domain/transit/homes';
import { readHomes } from '#lib/domain/transit/read-homes';
import { adminPages, handlers } from './support/app-routes';
import { expect, signIn, test } from './support/test';

const QUERIES = ['', '?type=loft&page=1&place=dumbo&publisher=x&rank=x', '?sort=commute&commute=1'];

async function ask(url, init = {}) {
  const response = await fetch(url, { redirect: 'manual', ...init });
  return { status: response.status, headers: response.headers, text: await response.text() };
}

/** An address for each route of the table. */
async function addresses(site) {
  const listed = [...(await ask(`${site.url}/sitemap.xml`)).text.matchAll(/<loc>http:\/\/[^/]+(.*?)<\/loc>/g)];
  const paths = listed.map(([, path]) => path).filter((path) => !ROUTES.some(({ pattern }) => pattern === path));
  return ROUTES.map((route) => {
    const shape = new RegExp(`^${route.pattern.replace(/\[\w+\]/g, '[^/]+')}$`);
    const path = route.slugs ? paths.find((one) => shape.test(one)) : route.pattern;
    expect(path, route.pattern).toBeDefined();
    return { ...route, path };
  });
}

/** React numbers a page's pieces in the order in which their data came, so only the markup can be compared. */
const markupOf = (text) => text.replace(/<script>self\.__next_f\.push.*?<\/script>/gs, '');

test('every public reply is the same with and without cookies, or no cache may keep it', async ({ page, sample }) => {
  await signIn(page, sample);
  await page.waitForURL((url) => !url.pathname.endsWith('sign-in'));
  const session = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`);
  const team = encodeURIComponent(encodeHomes(readHomes('Astoria').homes));
  const cookie = [...session, `team=${team}`, 'team_stamp=1', 'my_list=abc'].join('; ');
  expect((await ask(`${sample.url}/?sort=commute`, { headers: { cookie } })).text).toContain('data-commute');

  const reads = handlers().filter(({ method, path }) => method === 'GET' && !/^\/sites|internal/.test(path));
  const paths = [
    ...(await addresses(sample)).flatMap(({ path, twin }) => QUERIES.slice(0, twin ? 3 : 1).map((q) => path + q)),
    ...reads.map(({ path }) => path),
    ...OPERATIONS.filter(({ method }) => method === 'GET').map(examplePath),
    ...['/api/listings?sort=commute', '/admin', '/admin/sign-in', '/no-such-page'],
  ];
  for (const path of paths) {
    // Credentials take a request past the launcher's cache, which would otherwise answer both alike.
    const get = (headers) => ask(sample.url + path, { headers: { authorization: 'none', ...headers } });
    const replies = [await get({ cookie }), await get({})];
    const controls = replies.map(({ headers }) => headers.get('cache-control'));
    if (controls.every((control) => /private.*no-store/.test(control))) continue;
    const [own, stranger] = replies.map(({ status, headers, text }) => ({
      status,
      headers: ['cache-control', 'location', 'set-cookie'].map((name) => headers.get(name)),
      text: markupOf(text),
    }));
    expect.soft(own, path).toEqual(stranger);
    expect.soft(replies[0].text, path).not.toMatch(/commute\\?":\{\\?"average/);
  }
});

test('every page that is not private may be shared, and the launcher answers a repeated search', async ({ sample }) => {
  for (const { path, isPrivate, redirect } of await addresses(sample)) {
    if (redirect) continue;
    const { headers } = await ask(sample.url + path);
    expect.soft(headers.get('cache-control'), path).toContain(isPrivate === true ? 'private, no-store' : 's-maxage');
  }
  const [photo] = /\/photos\/[\w.-]+/.exec((await ask(sample.url)).text);
  expect((await ask(sample.url + photo)).headers.get('cache-control')).toContain('s-maxage=31536000');
  // Next's own resizer, which answers 400 to a drawing, must be off.
  expect((await ask(`${sample.url}/_next/image?url=${photo}&w=640&q=75`)).status).toBe(404);

  for (const path of ['/terms', '/?type=office&maxPrice=4321'])
    await expect.poll(async () => (await ask(sample.url + path)).headers.get('cache-status')).toBe('launcher; hit');
});

test('bad percent-encoding in any dynamic path gets 400 or 404', async ({ sample }) => {
  const patterns = [...ROUTES.map(({ pattern }) => pattern), ...adminPages(), '/[page]', '/_next/static/[file]'];
  const routes = [...handlers(), ...patterns.map((path) => ({ method: 'GET', path }))];
  for (const { method, path } of routes.filter(({ path }) => path.includes('['))) {
    for (const bad of ['%FF', '100%', '%E0%A4%A', '%00']) {
      const { status } = await ask(sample.url + path.replace(/\[[^\]]+\]/g, bad), { method });
      expect.soft([400, 404], `${method} ${path} ${bad}`).toContain(status);
    }
  }
  expect((await ask(`${sample.url}/photos/%25FF`)).status).toBe(404);
  expect((await ask(`${sample.url}/sitemaps/%31.xml`)).status).toBe(200);
});
