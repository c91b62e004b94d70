import { createHmac } from 'node:crypto';
import sharp from 'sharp';
import { localSecrets } from '#cli/setup/secrets';
import { EXAMPLE_ID, EXAMPLE_UPLOAD, examplePath } from '#lib/domain/api/operation';
import { REPLIES } from '#lib/domain/api/replies';
import { OPERATIONS } from '#lib/domain/api/sections';
import { newYorkDate } from '#lib/domain/calendar';
import { shortIds } from '#lib/domain/comparison/share-link';
import { UTILITY_ROUTES } from '#lib/domain/routes/utility-routes';
import { expect, signIn, test } from './support/test';

const FORM = { name: 'A Tenant', email: 'api@example.com', moveTiming: 'ASAP', intendedUse: 'Office', consent: true };
const errorOf = async (response) => [response.status(), (await response.json()).error];

test('GET /api/listings filters, sorts and pages, and the home page agrees', async ({ request, sample }) => {
  const query =
    'borough=brooklyn&type=loft&availability=available&minPrice=2000&maxSize=2000&sort=price-desc&page=2&pageSize=5';
  const { total, listings } = await sample.listings(query);
  expect(total).toBeGreaterThan(10);
  const rents = listings.map(({ monthlyRent, reducedRent }) => reducedRent ?? monthlyRent);
  expect(rents).toEqual(rents.toSorted((a, b) => b - a));
  expect(Object.keys(listings[0])).toEqual(
    expect.arrayContaining(
      'id url address unit neighborhood borough monthlyRent reducedRent squareFeet type status dateListed featured petFriendly imageUrls subway'.split(
        ' ',
      ),
    ),
  );
  expect(Object.keys(listings[0].subway)).toEqual(['station', 'lines', 'walkingMinutes']);

  const html = await (await request.get(`/?${query}`)).text();
  expect([...html.matchAll(/<article id="property-([\w-]+)"/g)].map(([, id]) => id)).toEqual(
    listings.map(({ id }) => id),
  );
});

test('bad requests get a 4xx that names the cause', async ({ request }) => {
  const post = (options) => request.post('/api/inquiries', options).then(errorOf);
  expect(await errorOf(await request.get('/api/listings?pageSize=101'))).toEqual([
    400,
    { message: expect.stringContaining('100'), field: 'pageSize' },
  ]);
  expect(await post({ data: { ...FORM, name: '' } })).toEqual([
    400,
    { message: 'Please enter your name', field: 'name' },
  ]);
  expect(await post({ data: FORM })).toEqual([
    400,
    { message: 'Please choose at least one listing', field: 'listingIds' },
  ]);
  expect(await post({ data: Buffer.from('{oops') })).toEqual([400, { message: 'The request must be JSON.' }]);
  expect(await post({ data: { notes: 'x'.repeat(70_000) } })).toEqual([413, { message: 'The request is over 64 kB.' }]);
  expect(await post({ data: FORM, headers: { origin: 'https://example.com' } })).toEqual([403, expect.anything()]);
  expect((await request.post('/api/internal/jobs')).status()).toBe(401);
  expect((await request.get('/api/nothing')).status()).toBe(404);
});

test("what a client puts before its proxy's x-forwarded-for entry does not give it a new allowance", async ({
  request,
  sample,
}) => {
  const listingIds = [(await sample.listings()).listings[0].id];
  for (const address of ['203.0.113.1', '203.0.113.2']) {
    const response = await request.post('/api/inquiries', {
      data: { ...FORM, listingIds },
      headers: { 'x-forwarded-for': `${address}, 198.51.100.7` },
    });
    expect([response.status(), await response.json()]).toEqual([201, { id: expect.any(String) }]);
  }
  // Other tests send inquiries to this site meanwhile.
  const subject = createHmac('sha256', localSecrets(sample.env.DATA_DIR).APP_SECRET)
    .update('198.51.100.7')
    .digest('base64url');
  expect(await sample.sql(`select hits from rate_limits where scope = 'inquiry' and subject = $1`, [subject])).toEqual([
    { hits: 2 },
  ]);
});

/** Parsing drops a field that the schema lacks, so equality also catches what is sent and not documented. */
async function expectReply(response, name) {
  const body = await response.json();
  expect(REPLIES[name].parse(body), response.url()).toEqual(body);
}

test('each example in the reference gets the reply that the reference promises', async ({ request, sample }) => {
  const [{ id }] = (await sample.listings('availability=available')).listings;
  const withRealSpace = (text) => text?.replace(EXAMPLE_ID, id).replace(shortIds([EXAMPLE_ID]), shortIds([id]));
  const picture = await sharp({ create: { width: 800, height: 600, channels: 3, background: 'tan' } })
    .png()
    .toBuffer();
  for (const operation of OPERATIONS) {
    const { method, path, example, success, refusals } = operation;
    const file = path.endsWith('/sheets') ? Buffer.from('Address,Area\n20 Jay St,DUMBO') : picture;
    const data = withRealSpace(JSON.stringify(example?.body?.(newYorkDate(new Date()))))?.replace(
      `"size":${EXAMPLE_UPLOAD.size}`,
      `"size":${file.length}`,
    );
    if (data?.includes(EXAMPLE_UPLOAD.id)) await request.put(`/api/uploads/${EXAMPLE_UPLOAD.id}/0`, { data: file });
    const response = await request.fetch(withRealSpace(examplePath(operation)), {
      method,
      data: method === 'PUT' ? file : data,
    });
    // An example cannot hold a secret from a mail, an earlier reply or Stripe.
    if (method === 'POST' && (!data || data.includes('TOKEN'))) {
      expect(Object.keys(refusals), path).toContain(String(response.status()));
      await expectReply(response, 'Error');
      continue;
    }
    expect([path, response.status()]).toEqual([path, success.status]);
    if (success.type) expect(response.headers()['content-type']).toContain(success.type);
    if (success.reply) await expectReply(response, success.reply);
  }
  for (const page of [1, 2, 3])
    await expectReply(await request.get(`/api/listings?pageSize=100&page=${page}`), 'ListingPage');
});

test('/api shows every route of the OpenAPI document', async ({ page, request }) => {
  const { openapi, paths } = await (await request.get('/api/openapi.json')).json();
  expect(openapi).toBe('3.1.0');
  await page.goto('/api');
  await expect(page.locator('article h3 + p code')).toHaveText(Object.keys(paths));
});

test('each utility route leads to its admin tool, which a visitor does not get', async ({ page, request, sample }) => {
  expect((await request.get('/blog-creator')).url()).toBe(`${sample.url}/admin/sign-in?next=%2Fadmin%2Farticles%2Fnew`);
  for (const [path, tool] of Object.entries(UTILITY_ROUTES)) {
    const response = await request.get(path, { maxRedirects: 0 });
    expect([response.status(), response.headers().location]).toEqual([308, tool]);
  }
  await signIn(page, sample);
  await page.waitForURL((url) => !url.pathname.endsWith('sign-in'));
  for (const tool of new Set(Object.values(UTILITY_ROUTES))) {
    const [path, anchor] = tool.split('#');
    const response = await page.request.get(path);
    expect([response.url(), response.status()]).toEqual([sample.url + path, 200]);
    if (anchor) expect(await response.text(), tool).toContain(`id="${anchor}"`);
  }
});
