import { runCli } from './support/data-folder';
import { nowPermit, plutoLot, startOpenData } from './support/open-data';
import { cards, expect, ownSite, signIn, test, visit } from './support/test';

const text = async (url) => (await fetch(url)).text();
const permits = (page) => page.getByRole('list', { name: 'Permits, newest first' }).getByRole('listitem');

test.describe('with the sample, and no script', () => {
  test.use({ javaScriptEnabled: false });

  test('the directory leads to a building, its spaces and back', async ({ page }) => {
    await page.goto('/buildings');
    await page.getByLabel('Address').fill('hope st');
    await page.getByRole('button', { name: 'Search', exact: true }).click();
    await expect(page.getByRole('heading', { name: '1 building' })).toBeVisible();
    await page.getByRole('link', { name: '61 Hope Street' }).click();
    await expect(page.locator('#facts')).toContainText(/Year built.*Floors5.*Zoning.*Sample data/);
    await expect(page.locator('#zoning')).toContainText('Sample lot, made up.');
    await expect(page.locator('#transit')).toContainText('min walk');
    await expect(page.locator('#past')).toContainText('Leased');
    await expect(permits(page).first()).toContainText('SAMPLE');
    await cards(page).locator('h3 a').first().click();
    await expect(page.getByRole('link', { name: /About the building/ })).toHaveAttribute(
      'href',
      '/buildings/61-hope-street-brooklyn',
    );
    const woodshop = page.locator('#zoning details', { has: page.getByText('Woodshop', { exact: true }) });
    await woodshop.locator('summary').click();
    await expect(woodshop.getByRole('link', { name: /^§ [34]2-201$/ })).toBeVisible();
    await expect(woodshop).toContainText('allowed with conditions');
  });

  test('permits are filtered, with their chart', async ({ page }) => {
    await page.goto('/dob-permits');
    await page.getByLabel('Neighborhood', { exact: true }).selectOption('Bushwick');
    await page.getByLabel('Type of work', { exact: true }).selectOption('General construction');
    await page.getByRole('button', { name: 'Search', exact: true }).click();
    await expect(page).toHaveURL(/neighborhood=bushwick/);
    const found = await permits(page).allInnerTexts();
    expect(found.length).toBeGreaterThan(0);
    for (const permit of found) expect(permit).toMatch(/Bushwick[^]*General Construction/);
    await expect(page.getByRole('radiogroup', { name: 'Permits by month' })).toBeVisible();
  });

  test('demographics are real from the start, under one canonical address', async ({ page, sample }) => {
    await page.goto('/census-data');
    await expect(page.locator('link[rel=canonical]')).toHaveAttribute(
      'href',
      `${sample.url}/nyc-demographics-rental-data`,
    );
    await expect(page.locator('tbody tr[id]')).toHaveCount(30);
    await expect(page.locator('#greenpoint')).toContainText(/BK0101.*37,518.*35\.0.*\$124,903.*\$2,253.*37 min/);
    await expect(page.getByText('No estimate')).toHaveCount(0);
  });
});

test.describe('with real records', () => {
  test.describe.configure({ mode: 'serial' });
  const JAY = '/buildings/20-jay-st-brooklyn';
  let portal;
  test.beforeAll(async () => void (portal = await startOpenData()));
  test.afterAll(() => portal.stop());
  const site = ownSite(() => ({ OPEN_DATA_ORIGIN: portal.url }));

  test('a sync shows at once, and a failed one changes nothing but tells the admin', async ({ page }) => {
    expect(await text(`${site.url}/dob-permits`)).toContain('have not been loaded yet');
    expect((await fetch(site.url + JAY)).status).toBe(404);
    await site.importCsv('sheet.csv', 'Address,Area,Rent,Size\n20 Jay St #210,DUMBO,4500,900');
    expect(await text(site.url + JAY)).toContain('not been matched');
    portal.rows = {
      '64uk-42ks': [plutoLot()],
      'rbx6-tga4': [nowPermit(1, new Date(Date.now() - 2e8).toISOString().slice(0, 10))],
    };
    await site.cli('sync', 'pluto');
    await site.cli('sync', 'permits');

    portal.intercept = (_, response) => response.end('<html>Maintenance</html>');
    expect(await runCli(['sync', 'dob-now'], site.env)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^dob-now: .*list of rows.*kept\.\n$/),
    });
    await page.goto(site.url + JAY);
    await expect(page.locator('#facts')).toContainText(/Year built1911.*Office building \(O6\).*PLUTO 26v2/);
    await expect(permits(page)).toContainText(['NEW PARTITIONS']);

    await signIn(page, site);
    await page.getByRole('link', { name: 'See the cause' }).click();
    const entry = page.getByRole('article').filter({ hasText: 'DOB NOW' });
    await expect(entry).toContainText(/Failed.*other than a list of rows/);
    portal.intercept = null;
    await entry.getByRole('button', { name: 'Sync now' }).click();
    await expect(entry).not.toContainText('Failed');
    await expect(entry).toContainText('Succeeded', { timeout: 30_000 });

    await page.getByLabel('File', { exact: true }).setInputFiles('lib/domain/records/fixtures/pluto-export.csv');
    await page.getByRole('button', { name: 'Load the file' }).click();
    await expect(page.getByRole('article').first()).toContainText(/Succeeded.*from pluto-export\.csv/, {
      timeout: 30_000,
    });
  });

  test('the switch takes away pages, links and sitemap entries, and brings them back', async ({ page }) => {
    const [listing] = (await site.listings()).listings;
    const shown = async () => [
      (await fetch(site.url + JAY)).status,
      (await text(`${site.url}/sitemap.xml`)).includes(JAY),
      ...(await Promise.all([listing.url, `${site.url}/dob-permits`, `${site.url}/buildings`].map(text))).map((html) =>
        html.includes('href="/buildings'),
      ),
    ];
    expect(await shown()).toEqual([200, true, true, true, true]);
    await visit(page, site.url + JAY);
    await site.cli('settings', 'buildings_page_enabled', 'false');
    expect(await shown()).toEqual([404, false, false, false, false]);
    await expect(page.getByRole('heading', { name: 'Buildings: Coming Soon!' })).toBeVisible({ timeout: 30_000 });
    await page.getByRole('button', { name: 'Quick Navigation' }).click();
    await expect(page.getByText(/across NYC - Coming Soon!/)).toBeVisible();
    await site.cli('settings', 'buildings_page_enabled', 'true');
    expect(await shown()).toEqual([200, true, true, true, true]);
  });
});
