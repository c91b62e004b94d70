import { comparisonUrl } from '#lib/domain/comparison/share-link';
import { openFromMenu } from './support/admin-menu';
import { expectAccessible } from './support/axe';
import { cards, expect, ownSite, signIn, test, toast, visit } from './support/test';

const PAGES = ['/space-calculator', '/comparables?neighborhood=dumbo&size=1200', '/compare'];

async function expectSound(page) {
  expect(await page.locator('main').innerText()).not.toMatch(/NaN|Infinity|undefined|null/);
  await expect(page.getByRole('heading', { level: 1 })).toHaveCount(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

const pdfPages = async (page) =>
  (await page.pdf({ preferCSSPageSize: true })).toString('latin1').match(/\/Type \/Page\b/g).length;

test('the calculator follows the form, and sends the visitor home to a highlighted card', async ({ page }) => {
  await visit(page, '/space-calculator');
  await page.getByLabel('People').fill('6');
  await page.getByLabel('Days in the office').fill('5');
  await expect(page.getByRole('heading', { name: 'Look for about 1,825 sq ft' })).toBeVisible();
  await expect(page.getByLabel('Days in the office')).toBeFocused();
  await expect(page.getByRole('radiogroup', { name: 'Monthly rent by neighborhood' })).toBeVisible();

  const id = await cards(page).last().getAttribute('id');
  await page.getByRole('link', { name: 'Show in search results' }).last().click();
  await expect(page).toHaveURL(/\/\?minSize=1550&maxSize=2380&highlight=/);
  await expect(page.locator(`#${id}[data-highlighted]`)).toBeInViewport();

  await page.goBack();
  await expect(page.getByLabel('People')).toHaveValue('6');
});

test('a list becomes a comparison that another browser opens, saves and downloads', async ({
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(page, '/?availability=available&minPrice=1&minSize=1');
  for (const index of [0, 1]) await cards(page).nth(index).getByRole('button', { name: /^Add/ }).click();
  await page.getByRole('button', { name: 'My List (2)' }).click();
  await page.getByRole('link', { name: 'Compare and share' }).click();
  const totals = page.getByRole('row', { name: 'Total, whole term' });
  const overOwnTerms = await totals.innerText();
  await page.getByLabel('Term, years').fill('2.5');
  await expect(totals).not.toHaveText(overOwnTerms, { useInnerText: true });
  await page.getByRole('link', { name: 'Enter where your team lives' }).click();
  await page.getByLabel('Where your team lives').fill('Astoria\nPark Slope');
  await page.getByRole('button', { name: 'Show commutes' }).click();
  await expect(page.getByRole('row', { name: 'Team commute, average' }).getByText(/^Longest \d+ min/)).toHaveCount(2);
  await page.getByRole('button', { name: 'Copy share link' }).click();
  await expect(toast(page, 'Link copied')).toBeVisible();

  const colleague = await browser.newPage();
  await visit(colleague, await page.evaluate(() => navigator.clipboard.readText()));
  expect(await colleague.getByRole('row', { name: 'Total, whole term' }).innerText()).toBe(await totals.innerText());
  await colleague.getByRole('button', { name: 'Add 2 to My List' }).click();
  await expect(colleague.getByRole('button', { name: 'My List (2)' })).toBeVisible();
  const csv = await page.request.get(await colleague.getByRole('link', { name: 'Download CSV' }).getAttribute('href'));
  expect((await csv.text()).match(/30-month term/g)).toHaveLength(2);
  await colleague
    .getByRole('link', { name: /^Leave out/ })
    .first()
    .click();
  await expect(colleague.getByRole('button', { name: 'My List (1)' })).toBeVisible();
  await colleague.getByRole('button', { name: 'Ask about this space' }).click();
  await expect(colleague.getByRole('list', { name: 'Spaces in this inquiry' }).getByRole('listitem')).toHaveCount(1);
  await colleague.close();
});

test('a full comparison prints on one page, and the pages suit a small phone in both themes', async ({
  page,
  sample,
}) => {
  const { listings } = await sample.listings('minPrice=1&minSize=1&pageSize=8');
  const comparison = comparisonUrl(listings.map(({ id }) => id));
  await page.goto(comparison);
  await expect(page.getByText('Spaces 1 to 6 of 8')).toBeVisible();
  expect(await pdfPages(page)).toBe(1);

  await page.setViewportSize({ width: 360, height: 800 });
  for (const path of [comparison, '/space-calculator', `/comparables?listing=${listings[0].url.split('/').at(-1)}`]) {
    await page.goto(path);
    await expectSound(page);
    // accessibility.spec.ts has the calculator, but neither of these results.
    if (path === '/space-calculator') continue;
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      await expectAccessible(page, 'main');
    }
  }
});

test.describe('on a site of its own', () => {
  test.describe.configure({ mode: 'serial' });
  const site = ownSite();
  const listingUrl = async () => (await site.listings('q=1+Jay+St')).listings[0].url;

  test('with no data, each page says what it lacks', async ({ page }) => {
    const lacks = ['No budget to show yet', 'No comparable signed leases', 'No spaces to compare here'];
    for (const [index, path] of PAGES.entries()) {
      await page.goto(site.url + path);
      await expect(page.getByRole('heading', { name: lacks[index] })).toBeVisible();
      await expectSound(page);
    }
  });

  test('the true cost is in the first response, and follows its fields with or without script', async ({
    page,
    browser,
  }) => {
    const others = [40, 45, 50, 55, 60].map((rate) => `${rate} Jay St,DUMBO,${rate * 200},2400`);
    await site.importCsv('sheet.csv', ['Address,Area,Rent,Size', '1 Jay St,DUMBO,10000,2400', ...others].join('\n'));
    async function assume(page) {
      await expect(page.getByRole('region', { name: 'True cost' })).toContainText('$53.09');
      await page.getByLabel('Free months').fill('3');
      await page.getByLabel('Allowance').fill('10');
    }
    await visit(page, await listingUrl());
    await assume(page);
    await expect(page.getByRole('region', { name: 'True cost' })).toContainText('$48.59');

    const plain = await browser.newPage({ javaScriptEnabled: false });
    await plain.goto(await listingUrl());
    await assume(plain);
    await plain.getByLabel('Allowance').press('Enter');
    await expect(plain.getByRole('row', { name: 'Net effective rent' })).toContainText('$48.59');
    await plain.close();
  });

  test('an admin switches a comparable off, and the listing page loses its standing', async ({ page }) => {
    await page.goto(await listingUrl());
    await expect(page.getByText('Level with the median asking rent of 5 similar spaces')).toBeVisible();
    await page.getByRole('link', { name: 'See the 5 comparables' }).click();
    await expect(page.getByRole('region', { name: 'Asking rents' })).toContainText('$40–$60');
    await site.sql(`
      insert into signed_leases (import_name, lease_key, address, building_key, neighborhood_slug, borough, square_feet, signed_on, rent_per_sq_ft, source)
      select 'leases', rate, rate || ' Main St', rate, 'dumbo', 'Brooklyn', 2000, current_date - rate, rate, 'A landlord'
      from generate_series(31, 35) as rate`);
    await page.reload();
    await expect(page.getByRole('region', { name: 'Signed rents' })).toContainText(
      /\$33\.00.*Source: A landlord.*5 signed leases/,
    );
    await expect(page.getByRole('region', { name: 'Asking rents' })).toContainText('$40–$60');

    await signIn(page, site);
    await openFromMenu(page, 'Comparables');
    await page.getByLabel('Search listings').fill('60 Jay');
    await page.getByRole('button', { name: 'Search', exact: true }).click();
    await expect(page.getByRole('switch')).toHaveCount(1);
    await page.getByRole('switch', { name: 'Use 60 Jay St as a comparable' }).click();
    await expect(page.getByRole('switch')).not.toBeChecked();

    await page.goto(await listingUrl());
    await expect(page.getByRole('heading', { name: 'True cost' })).toBeVisible();
    await expect(page.getByRole('heading', { name: 'How the rent compares' })).toBeHidden();
  });
});
