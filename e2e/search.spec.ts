import { cards, expect, PHONE, test, visit } from './support/test';

const chips = (page) => page.getByRole('list', { name: 'Filters in use' }).getByRole('link');

async function type(page, text) {
  await page.getByRole('searchbox').fill(text);
  await page.getByRole('searchbox').press('Enter');
}

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('filters, pages and opens a listing', async ({ page }) => {
    await page.goto('/');
    await page.getByLabel('Borough').selectOption('brooklyn');
    await page.getByLabel('Sort').selectOption('price-asc');
    await page.getByRole('button', { name: 'Apply filters' }).click();
    await page.getByRole('link', { name: /^Filters/ }).click();
    await page.getByLabel('Natural light').check();
    await page.getByRole('button', { name: 'Apply filters' }).click();
    await expect(page).toHaveURL('/?borough=brooklyn&amenities=natural-light&sort=price-asc');
    await expect(cards(page)).toHaveCount(24);
    await page.getByRole('link', { name: 'Next' }).click();
    await expect(page.getByRole('link', { name: 'Page 2' })).toHaveAttribute('aria-current', 'page');
    await cards(page).locator('h3 a').first().click();
    await expect(page.getByRole('heading', { name: 'Price history' })).toBeVisible();
  });

  test("a kind of work's page leads to a search that the deciding facts narrow", async ({ page }) => {
    await page.goto('/spaces-for/woodshop');
    await page.getByRole('link', { name: 'Search all spaces for woodworking' }).click();
    await page.getByRole('link', { name: /^Filters/ }).click();
    await page.getByLabel('Ceiling height').selectOption('12');
    await page.getByLabel('No sublets').check();
    await page.getByRole('button', { name: 'Apply filters' }).click();
    await expect(chips(page)).toHaveText(['Woodshop', '12+ ft ceilings', 'No sublets', 'Clear Filters']);
    await expect(cards(page).first()).toContainText(/(1[2-9]|2\d) ft/);
    await expect(cards(page).last()).toContainText('Not stated:');
  });
});

test('plain English becomes chips that can be removed, with no new page', async ({ page }) => {
  await visit(page, '/');
  await type(page, 'quiet 600 sf studio in Bushwick or Ridgewood with a slop sink under $2,500');
  await expect(chips(page)).toHaveText([
    ...['Bushwick', 'Ridgewood', 'Creative Lofts', 'Up to $2,500/mo', '450 – 750 sq ft', 'Slop sink'],
    'Clear Filters',
  ]);
  await expect(page.locator('#search-filters')).toContainText('Set aside: quiet.');
  await expect(cards(page).first()).toContainText('Slop sink');

  const asked = [];
  page.on('request', (request) => /api\/results|_rsc/.test(request.url()) && asked.push(request.url()));
  await page.getByRole('link', { name: 'Remove Ridgewood' }).click();
  await expect(page).toHaveURL(/\/neighborhoods\/bushwick\?maxPrice=2500&minSize=450/);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Spaces in Bushwick');
  expect(asked).toEqual([expect.stringContaining('/api/results')]);
  await page.getByLabel('Borough').selectOption('queens');
  await expect(page.getByLabel('Neighborhood', { exact: true })).toHaveValue('');

  await page.getByRole('link', { name: 'Clear Filters' }).click();
  await expect(page.getByText('300 spaces found')).toBeVisible();
  await expect(page.getByLabel('Price range')).toHaveValue('');
  await page.goBack();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Spaces in Queens');
  await page.goBack();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Spaces in Bushwick');
});

test('on a phone, results come first, filters are in a sheet, and Back undoes one step', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await visit(page, '/?amenities=natural-light');
  await expect(page.getByRole('searchbox')).toBeInViewport({ ratio: 1 });
  await expect(cards(page).first()).toBeInViewport({ ratio: 1 });
  await expect(cards(page)).toHaveCount(24);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(10_000);

  const [open, sheet] = [page.getByRole('link', { name: /^Filters/ }), page.getByRole('dialog')];
  await open.click();
  await expect(sheet).toBeVisible();
  await page.goBack();
  await expect(sheet).toBeHidden();
  await expect(page).toHaveURL('/?amenities=natural-light');

  await open.click();
  await sheet.getByLabel('Min sq ft').fill('900');
  await sheet.getByLabel('Max sq ft').fill('500');
  await expect(sheet.getByRole('alert')).toHaveText('The minimum size (900) is above the maximum (500).');
  await sheet.getByLabel('Max sq ft').fill('');
  const counted = page.waitForResponse(/line%3DL/);
  await sheet.getByRole('checkbox', { name: 'L train' }).check();
  const { total } = await (await counted).json();
  await sheet.getByRole('button', { name: `Show ${total} spaces` }).click();
  await expect(page.getByText(`${total} spaces found`)).toBeVisible();
  await expect(page).toHaveURL('/?minSize=900&line=L&amenities=natural-light');

  await expect(page.locator('.results-body')).toHaveAttribute('aria-busy', 'false');
  const last = cards(page).last();
  await last.getByRole('button', { name: /^Save/ }).click();
  await expect(last.getByRole('button', { name: 'Added' })).toBeVisible();
  await last.locator('h3 a').click();
  await expect(page.getByRole('group', { name: 'Rent and tour' })).toBeInViewport();
  await page.goBack();
  await expect(last).toBeInViewport();

  await page.getByRole('searchbox').fill('office in tribe');
  await page.getByRole('option', { name: /Tribeca/ }).click();
  await expect(chips(page).first()).toHaveText('Tribeca');
});

test.describe('offline', () => {
  test.use({ expectedErrors: /ERR_INTERNET_DISCONNECTED/ });

  test('a changed filter keeps the page and says so', async ({ page, context }) => {
    await visit(page, '/?type=loft');
    await context.setOffline(true);
    await page.getByLabel('Borough').selectOption('queens');
    await expect(page.locator('#search-filters').getByRole('alert')).toContainText('You may be offline');
    await expect(page.getByLabel('Borough')).toHaveValue('');
    await expect(cards(page)).toHaveCount(24);
    await context.setOffline(false);
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page).toHaveURL('/?borough=queens&type=loft');
  });
});

test('on a wide screen the map is beside the list, and Back finds it where it was left', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 800 });
  await visit(page, '/?borough=brooklyn');
  const pins = page.locator('.pin');
  await expect(pins.first()).toBeVisible();
  await cards(page).first().hover();
  await expect(page.locator('.pin[data-highlighted]')).toHaveCount(1);

  const zoomed = page.waitForRequest('**/api/map/pins?*');
  await page.getByRole('button', { name: 'Zoom in' }).click();
  const labels = () => pins.evaluateAll((all) => all.map((pin) => pin.ariaLabel).sort());
  const { pins: expected } = await (await (await zoomed).response()).json();
  await expect(pins).toHaveCount(expected.length);
  const before = await labels();
  await cards(page).first().locator('h3 a').click();
  await expect(page.getByRole('heading', { name: 'Price history' })).toBeVisible();
  await page.goBack();
  await expect.poll(labels).toEqual(before);
});

test('a search with no result offers the nearest, and says what it eased', async ({ page }) => {
  await page.goto('/?q=office in Hudson Yards under $3,000');
  await expect(page.getByRole('heading', { name: 'No spaces found' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Nearest matches' })).toContainText(/We (eased|widened|left out)/);
  await expect(cards(page).first()).toBeVisible();

  await page.goto('/?q="zzzz"');
  await expect(page.getByRole('heading', { name: 'No spaces found' })).toBeVisible();
  await page.goto('/?borough=bronx');
  await expect(page.getByRole('heading', { name: 'Spaces in the Bronx Coming Soon!' })).toBeVisible();
});

test('a search is recorded as typed, with the result that was opened', async ({ page, sample }) => {
  await visit(page, '/');
  await type(page, 'pet friendly loft 3-5k');
  await expect(chips(page).first()).toBeVisible();
  const id = (await cards(page).first().getAttribute('id')).replace('property-', '');
  const total = parseInt(await page.getByText(/spaces? found/).textContent());
  await cards(page).locator('h3 a').first().click();
  await expect
    .poll(() => sample.sql(`select * from search_events where search_query = 'pet friendly loft 3-5k'`))
    .toMatchObject([
      {
        property_type: 'loft',
        price_range_min: 3000,
        price_range_max: 5000,
        results_count: total,
        user_clicked_properties: [id],
      },
    ]);
});

test('a slow search shows that it is loading, and keeps the words typed meanwhile', async ({ page }) => {
  await visit(page, '/');
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/api/results?*', async (route) => (await held, route.continue()));
  await page.getByLabel('Price range').selectOption('0-5000');
  await expect(page.getByText('LOADING SPACES')).toBeVisible();
  await page.getByRole('searchbox').fill('office');
  release();
  await expect(chips(page).first()).toHaveText('Up to $5,000/mo');
  await expect(page.getByText('LOADING SPACES')).toBeHidden();
  await expect(page.getByRole('searchbox')).toHaveValue('office');
  await expect(page.getByRole('searchbox')).toBeFocused();
});
