import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import Papa from 'papaparse';
import { openFromMenu } from './support/admin-menu';
import { expect, ownSite, signIn, test, visit } from './support/test';

const PAGES = [
  '/market-overview',
  '/market-trends',
  '/vacancy-rates',
  '/predictive-analytics',
  '/neighborhood-analysis',
  '/data',
];
const CHOICES = [
  '/market-trends?place=dumbo&type=office',
  '/predictive-analytics?place=soho',
  '/predictive-analytics?place=bronx&type=nonsense',
  '/vacancy-rates?place=red-hook&publisher=nobody',
  '/neighborhood-analysis?rank=vacancy-rate&compare=soho&compare=brooklyn-heights',
  '/neighborhood-analysis?rank=signed&compare=paris',
];
const REAL_FILE = '../shared/data/listings/42floors_nyc_office_2019-10.csv';

/** Runs in the browser, on each page's HTML as the server sent it. */
async function faultsOf(places) {
  const faults = [];
  for (const [path, selector] of places) {
    const response = await fetch(path);
    const scope = new DOMParser().parseFromString(await response.text(), 'text/html').querySelector(selector);
    const fault = (what) => faults.push(`${path}: ${what}`);
    if (!response.ok || !scope) return [`${path}: ${response.status}`];

    for (const script of scope.querySelectorAll('script')) script.remove();
    const junk = /.{0,40}\b(NaN|undefined|null|Infinity|Invalid Date)\b/.exec(scope.innerHTML);
    if (junk) fault(junk[0]);
    for (const figure of scope.querySelectorAll('figure')) {
      const chart = figure.querySelector('[role=radiogroup]')?.parentElement;
      if (chart && !chart.querySelector('path, rect:not([width="0.00%"])')) fault('an empty chart');
      if (!figure.querySelector('tbody td') || !figure.querySelector('a[download]')) fault('no table or no CSV');
    }
    for (const element of scope.querySelectorAll('*')) {
      const text = [...element.childNodes].map((node) => (node.nodeType === 3 ? node.data : '')).join('');
      const isFigure = /\$\d|\d%|\d sq ft/.test(text) || (element.matches('dd, td') && /\d/.test(text));
      const source = element.closest('figure, [data-figures]')?.querySelector('[data-source]')?.textContent;
      if (isFigure && !element.closest('[data-method]') && !/Source: .+ · (.+ \d{4}|undated) · .+/.test(source ?? ''))
        fault(`no source for ${text}`);
    }
  }
  return faults;
}

async function expectSoundPages(page, site) {
  await page.goto(`${site.url}/terms`);
  const places = [
    ...[...PAGES, ...CHOICES].map((path) => [path, 'main']),
    ['/', '#analytics'],
    ['/neighborhoods/soho', '#market'],
    ['/neighborhoods/red-hook', '#market'],
  ];
  expect(await page.evaluate(faultsOf, places)).toEqual([]);
}

test.describe('with the sample', () => {
  test('no page has NaN, an empty chart or a figure with no source', ({ page, sample }) =>
    expectSoundPages(page, sample));

  test('each page is in the sitemap, and is a data set whose download is marked as sample', async ({ request }) => {
    const text = async (url) => (await request.get(url)).text();
    const sitemap = await text('/sitemap.xml');
    for (const path of PAGES) {
      expect(sitemap).toContain(`${path}</loc>`);
      const scripts = [...(await text(path)).matchAll(/<script type="application\/ld\+json">(.*?)<\/script>/g)];
      const { distribution } = scripts.map(([, json]) => JSON.parse(json)).find((data) => data['@type'] === 'Dataset');
      expect(await text(distribution[0].contentUrl)).toContain('Sample');
    }
  });

  test('with no script, a chart answers to the pointer and the arrow keys, and has a table and a CSV', async ({
    browser,
    sample,
  }) => {
    const page = await browser.newPage({ javaScriptEnabled: false, reducedMotion: 'reduce' });
    await page.goto(`${sample.url}/market-trends`);
    await page.getByRole('combobox', { name: 'Place' }).selectOption('brooklyn');
    await page.getByRole('button', { name: 'Show' }).click();
    const figure = page.locator('figure').filter({ hasText: 'Asking rent in Brooklyn' });
    const tip = figure.locator('.chart-tip:visible');

    await figure.getByText('Show table').click();
    const cells = (row) => figure.locator('tbody tr').nth(row).locator('> *').allTextContents();
    await figure.locator('.chart-column').nth(5).hover();
    await expect(tip).toContainText((await cells(5))[1]);
    await page.mouse.move(0, 0);
    await figure.getByRole('radio').first().focus();
    await page.keyboard.press('ArrowRight');
    const [month, rent] = await cells(1);
    await expect(tip).toHaveText(`${month}Asking rent ${rent}`);

    const download = page.waitForEvent('download');
    await figure.getByRole('link', { name: 'Download CSV' }).click();
    expect(fs.readFileSync(await (await download).path(), 'utf8')).toContain(`${month},${Number(rent.slice(1))},`);
    await page.close();
  });

  test('four neighborhoods are compared, and stay while the ranking changes', async ({ page }) => {
    await visit(page, '/neighborhood-analysis');
    for (const [index, slug] of ['soho', 'dumbo', 'gowanus', 'astoria'].entries())
      await page.getByRole('combobox', { name: `Neighborhood ${index + 1}` }).selectOption(slug);
    await page.getByRole('button', { name: 'Compare' }).click();
    await expect(page).toHaveURL(/compare=astoria/);
    await page.getByRole('combobox', { name: 'Rank by' }).selectOption('vacancy-rate');
    await page.getByRole('button', { name: 'Rank' }).click();
    await expect(page.locator('#ranking figure')).toContainText(
      'Info Coming Soon for Brooklyn Army Terminal and Brooklyn Heights',
    );
    await expect(page.locator('#compare thead').first()).toHaveText('NeighborhoodSoHoDUMBOGowanusAstoria');
  });

  test("the home page's dashboard gives way to a type filter, and a hash brings it back", async ({ page }) => {
    await visit(page, '/#check-comps');
    await page.waitForLoadState('networkidle');
    await expect(page.locator('#check-comps')).toBeInViewport();

    await visit(page, '/?type=office');
    await expect(page.locator('#analytics')).toHaveCount(0);
    for (const id of ['predictive-analytics', 'check-comps', 'market-trends']) {
      await page.evaluate((hash) => (location.hash = hash), id);
      await expect(page.locator(`#${id}`)).toBeInViewport();
    }
  });
});

test.describe('from an empty database to real data', () => {
  test.describe.configure({ mode: 'serial' });
  test.use({ expectedErrors: /status of 40[01]/ });
  const site = ownSite();

  test('with nothing, and then with a few listings, each page says what it lacks', async ({ page }) => {
    await expectSoundPages(page, site);
    await site.cli(
      'import',
      'e2e/fixtures/landlord.csv',
      '--map',
      'rent=Asking',
      '--map',
      'rentUnit=Per',
      '--source',
      'landlord',
    );
    await expectSoundPages(page, site);
    await page.goto(`${site.url}/predictive-analytics`);
    await expect(page.getByText('the history is too short')).toBeVisible();
  });

  test('an admin checks, imports and removes a sheet that takes two parts', async ({ page }) => {
    await signIn(page, site);
    await openFromMenu(page, 'Market data');
    await page.waitForLoadState('networkidle');
    const section = page.getByRole('region', { name: 'Market snapshots' });
    const [headings, ...lines] = fs.readFileSync('e2e/fixtures/snapshots.csv', 'utf8').trim().split('\n');
    const padded = [`${headings},Notes`, ...lines.map((line) => `${line},${'x'.repeat(900_000)}`)].join('\n');
    const choose = (text) =>
      section
        .getByLabel('CSV or .xlsx file')
        .setInputFiles({ name: 'report.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

    await choose('%PDF-1.7');
    await section.getByRole('button', { name: 'Check' }).click();
    await expect(section.getByRole('alert')).toContainText('The file is a PDF');
    await choose(padded);
    await section.getByRole('button', { name: 'Import' }).click();
    await expect(section.getByRole('status')).toContainText('added 4, changed 0, unchanged 0, removed 0, skipped 1');
    await expect(section.getByRole('status')).toContainText('only part of Midtown Manhattan');
    expect(await (await page.request.get(`${site.url}/vacancy-rates`)).text()).toContain('highest in SoHo, at 34.0%');

    await choose(`${headings}\n${lines[0]}`);
    await section.getByRole('button', { name: 'Import' }).click();
    await section.getByRole('button', { name: 'Confirm the removal' }).click();
    await expect(section.getByRole('status')).toContainText('removed 3');
    // The import that waited for confirmation is not among them.
    expect(
      (await (await page.request.get(`${site.url}/admin/changes`)).text()).match(/>Imported snapshots/g),
    ).toHaveLength(2);
    await section.getByRole('listitem').filter({ hasText: '1 row' }).getByText('Remove', { exact: true }).click();
    await section.getByRole('button', { name: 'Remove 1 row' }).click();
    await expect(section.getByRole('listitem')).toHaveCount(0);

    const id = randomUUID();
    const put = (data) => page.request.put(`${site.url}/api/uploads/${id}/0`, { data });
    expect((await put(Buffer.alloc(4_000_001))).status()).toBe(413);
    await put('Area');
    const data = { kind: 'leases', name: 'cut', step: 'import', upload: { id, size: 5 } };
    expect(await (await page.request.post(`${site.url}/api/market/imports`, { data })).text()).toContain(
      'did not arrive whole',
    );
  });

  test('a visitor cannot import', async ({ request }) => {
    expect((await request.post(`${site.url}/api/market/imports`, { data: {} })).status()).toBe(401);
  });

  test('snapshots and leases from the command line show at once', async ({ page }) => {
    await site.cli('market', 'import', 'snapshots', 'e2e/fixtures/snapshots.csv');
    expect(await site.cli('market', 'import', 'leases', 'e2e/fixtures/leases.csv')).toContain(
      'Skipped: No rent [row 5]',
    );
    await expectSoundPages(page, site);
    await page.goto(`${site.url}/vacancy-rates`);
    await expect(page.getByRole('row', { name: /^Red Hook Info Coming Soon.*stale/ })).toBeVisible();
    expect(site.output()).toContain('"event":"high-vacancy","neighborhood":"soho"');
  });

  test("on a real file, the neighborhoods' medians agree with a calculation from its cells", async ({
    page,
    request,
  }) => {
    test.skip(!fs.existsSync(REAL_FILE), 'The real listings are not here.');
    const maps = ['address=title', 'neighborhood=address', 'unit=floor_level', 'rent=rate_price', 'rentUnit=rate_term'];
    const flags = [...maps.flatMap((pair) => ['--map', pair]), '--set', 'type=office'];
    await site.cli('import', REAL_FILE, ...flags, '--source', 'landlord', '--confirm');
    await expectSoundPages(page, site);

    // The importer says which rows are distinct spaces, and where. Rents and sizes come from the file itself.
    const { listings } = JSON.parse(await site.cli('check', REAL_FILE, ...flags));
    const cells = Papa.parse(fs.readFileSync(REAL_FILE, 'utf8'), { header: true }).data;
    const figure = (text) => Number(text.replace(/[$,]/g, ''));
    const rateOf = ({ rate_price, rate_term, sqft }) =>
      (figure(rate_price) * (/mo/.test(rate_term) ? 12 : 1)) / (/sq|sf/.test(rate_term) ? 1 : figure(sqft));

    const { neighborhoods } = await (await request.get(`${site.url}/api/market/neighborhoods`)).json();
    expect(neighborhoods.filter(({ medianRentPerSqFt }) => medianRentPerSqFt).length).toBeGreaterThan(10);
    for (const { slug, sampleSize, medianRentPerSqFt } of neighborhoods) {
      const rates = listings
        .filter(({ neighborhoodSlug, squareFeet }) => neighborhoodSlug === slug && squareFeet)
        .map(({ row }) => rateOf(cells[row - 2]))
        .filter((rate) => rate >= 5 && rate <= 500)
        .sort((a, b) => a - b);
      const median = (rates[(rates.length - 1) >> 1] + rates[rates.length >> 1]) / 2;
      // The site keeps rents in whole dollars a month, which moves a rate by a few cents at most.
      expect([slug, sampleSize, medianRentPerSqFt]).toEqual([
        slug,
        rates.length,
        rates.length < 5 ? null : expect.closeTo(median, 1),
      ]);
    }
  });
});
