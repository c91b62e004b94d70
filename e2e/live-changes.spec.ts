import { startHttpDouble } from './support/loopback';
import { cards, expect, ownSite, signIn, test, toast, visit } from './support/test';

const sheet = (...rows) => ['Address,Area,Rent,Size,Video URL', ...rows].join('\n');
const JAY = '20 Jay St #210,DUMBO,4500,1000,https://youtu.be/AAAAAAAAAAA';
const WEST = '67 West St #401,Greenpoint,3300,800,';

let published = sheet('1 Linked St,SoHo,9000,1000,');
let sheets;
test.beforeAll(
  async () =>
    (sheets = await startHttpDouble((_request, response) =>
      response.writeHead(200, { 'content-type': 'text/csv' }).end(published),
    )),
);
test.afterAll(() => sheets.stop());
const site = ownSite(() => ({ FETCH_ALLOW_HOSTS: sheets.host }));
test.describe.configure({ mode: 'serial' });

test('a site with no listings says so, and counts its real visitors', async ({ page, browser }) => {
  await visit(page, site.url);
  await expect(page.getByRole('heading', { name: 'No spaces found' })).toBeVisible();
  await expect(page.locator('main')).not.toContainText(/NaN|undefined|\$0/);
  await expect(page.getByText('1 online')).toBeVisible();
  const other = await browser.newPage();
  await visit(other, site.url);
  await expect(other.getByText('2 online')).toBeVisible();
  await other.close();
});

test('a cached listing page shows a new rent at once, and a withdrawn one offers others', async ({ page }) => {
  await site.importCsv('sheet.csv', sheet(JAY, WEST));
  const [{ url }] = (await site.listings()).listings;
  await page.goto(url);
  await expect(page.getByRole('link', { name: 'Watch the video tour' })).toHaveAttribute(
    'href',
    'https://youtu.be/AAAAAAAAAAA',
  );

  await site.importCsv('sheet.csv', sheet(JAY.replace('4500', '4050'), WEST));
  await page.reload();
  await expect(page.getByRole('row', { name: /Price reduced/ })).toContainText('-10% $4,050/mo');

  await site.importCsv('sheet.csv', sheet(WEST), '--confirm');
  await page.reload();
  await expect(page.getByText('This space is no longer listed')).toBeVisible();
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/);
  await expect(cards(page)).toContainText(['67 West St']);
  expect(await (await fetch(`${site.url}/sitemap.xml`)).text()).not.toContain(url);
});

test('Harlem is coming soon until it has a listing', async ({ page }) => {
  await page.goto(`${site.url}/?borough=harlem`);
  await expect(page.getByRole('heading', { name: 'Spaces in Harlem Coming Soon!' })).toBeVisible();
  await site.importCsv('harlem.csv', sheet('55 W 125th St,Central Harlem,5000,900,'));
  await page.reload();
  await expect(cards(page)).toHaveCount(1);
  await expect(page.getByRole('option', { name: 'Harlem', exact: true })).toBeAttached();
});

test('Refresh Data imports linked sheets for an admin, and not for a visitor', async ({ page }) => {
  await site.cli('import', `${sheets.url}/sheet.csv`);
  published = published.replace('9000', '8500');
  const refresh = async () => {
    await visit(page, `${site.url}/?q=linked`);
    await Promise.all([
      page.waitForResponse('**/api/refresh'),
      page.getByRole('button', { name: 'Refresh Data' }).click(),
    ]);
  };
  await refresh();
  expect((await site.listings('q=linked')).listings[0].monthlyRent).toBe(9000);

  await signIn(page, site);
  await page.waitForURL((url) => !url.pathname.includes('sign-in'));
  await refresh();
  await expect(toast(page, 'Listings refreshed successfully')).toBeVisible();
  await expect(cards(page)).toContainText(['$8,500']);
  await page.goto(`${site.url}/admin/changes`);
  await expect(page.getByText('Started a sync of 1 linked sheet with Refresh Data.')).toHaveCount(1);
});

test('switches reach an open page without a reload', async ({ page }) => {
  await visit(page, site.url);
  const buttons = page.getByRole('button', { name: /^(Chat|My List)$/ });
  await expect(buttons).toHaveCount(2);
  await Promise.all(['chatbot_enabled', 'notepad_enabled'].map((key) => site.cli('settings', key, 'false')));
  await expect(buttons).toHaveCount(0, { timeout: 30_000 });
});

test.describe('when listings cannot be loaded', () => {
  test.use({ expectedErrors: /500|Server Components render|React error #441/ });

  test('the page says so with a true status, and Try Again recovers', async ({ page }) => {
    await site.sql('revoke execute on function search_listings from anon');
    expect((await page.goto(`${site.url}/?type=loft`)).status()).toBe(500);
    await expect(page.getByRole('alert').first()).toContainText('Error loading spacesFailed to load listings');
    await site.sql('grant execute on function search_listings to anon');
    await page.getByRole('button', { name: 'Try Again' }).click();
    await expect(cards(page).first()).toBeVisible();
  });
});
