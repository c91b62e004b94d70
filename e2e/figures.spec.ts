import { expectSound } from './support/axe';
import { signInAsLandlord } from './support/landlord';
import { cards, expect, ownSite, PHONE, signIn, test, toast, visit } from './support/test';

const rows = Array.from({ length: 26 }, (_, index) => `20 Jay St #${101 + index},DUMBO,4500,1000`);
const site = ownSite();
test.beforeAll(() => site.importCsv('spaces.csv', ['Address,Area,Rent,Size', ...rows].join('\n'), '--source', 'ours'));
test.use({ viewport: PHONE });

test('a landlord reads a space’s figures, and has a public page once the desk approves it', async ({
  page,
  browser,
  request,
}) => {
  const [{ id, url }] = (await site.listings()).listings;
  await visit(page, url);
  await site.sql(
    `insert into search_events (session_id, search_duration_ms, results_count, filters_applied)
     values (gen_random_uuid(), 1, 0, '{"maxPrice": 4200}')`,
  );
  const landlord = await signInAsLandlord(page, site, { sources: ['ours'] });
  await page.goto(`${site.url}/landlord/spaces/${id}/figures`);
  await expect(page.getByRole('heading', { name: /^1 view, on / })).toBeVisible();
  await expect(page.getByText('1 search had a budget below your rent, by $300')).toBeVisible();
  await expectSound(page);

  const address = `${site.url}/landlords/canal-lofts`;
  const status = async () => (await request.get(address)).status();
  await page.goto(`${site.url}/landlord/settings`);
  await page.getByLabel('Show our public page').check();
  await page.getByLabel('About you').fill('Lofts <b>by the bridge</b>.');
  await page.getByRole('button', { name: 'Save the page' }).click();
  await expect(toast(page, 'for review')).toBeVisible();
  expect(await status()).toBe(404);

  const desk = await browser.newPage();
  await signIn(desk, site);
  await desk.waitForURL(/\/admin(?!\/sign-in)/);
  await desk.goto(`${site.url}/admin/landlords/${landlord.id}`);
  await desk.getByRole('button', { name: 'Approve the words' }).click();
  await expect(toast(desk, 'Approved')).toBeVisible();
  await desk.close();

  await visit(page, url);
  await page.getByRole('link', { name: /Listed by Canal Lofts/ }).click();
  await expect(page.getByText('Lofts <b>by the bridge</b>.')).toBeVisible();
  await expect(cards(page)).toHaveCount(24);
  await page.getByRole('link', { name: 'Page 2' }).click();
  await expect(cards(page)).toHaveCount(2);
  await expectSound(page);
  const reply = await request.get(address);
  expect(reply.headers()['cache-control']).toContain('s-maxage');
  expect(await reply.text()).toContain(`<link rel="canonical" href="${address}"/>`);
  expect(await reply.text()).toContain('"@type":"Organization","name":"Canal Lofts"');
  expect(await (await request.get(`${site.url}/sitemap.xml`)).text()).toContain(address);

  await page.goto(`${site.url}/landlord/settings`);
  await page.getByLabel('Show our public page').uncheck();
  await page.getByRole('button', { name: 'Save the page' }).click();
  await expect(toast(page, 'The public page is off')).toBeVisible();
  expect(await status()).toBe(404);
  expect(await (await request.get(url)).text()).not.toContain('Listed by');
});
