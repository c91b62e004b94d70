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
    await page.getByText('Amenities', { exact: true }).click();
    await page.getByLabel('Natural light').check();
    await page.getByRole('button', { name: 'Apply filters' }).click();
    await expect(page).toHaveURL('/?borough=brooklyn&amenities=natural-light&sort=price-asc');
    await expect(cards(page)).toHaveCount(24);
    await page.getByRole('link', { name: 'Next' }).click();
    await expect(page.getByRole('link', { name: 'Page 2' })).toHaveAttribute('aria-current', 'page');
    await cards(page).locator('h3 a').first().click();
    await expect(page.getByRole('heading', { name: 'Price history' })).toBeVisible();
  });
});

test('plain English becomes chips that can be removed', async ({ page }) => {
  await visit(page, '/');
  await type(page, '600 sf studio in Bushwick with a slop sink under $2,500');
  await expect(chips(page)).toHaveText([
    'Bushwick',
    'Creative Lofts',
    'Up to $2,500/mo',
    '450 – 750 sq ft',
    'Slop sink',
    'Clear Filters',
  ]);
  await page.getByRole('link', { name: 'Remove Bushwick' }).click();
  await expect(page).toHaveURL('/?maxPrice=2500&minSize=450&maxSize=750&type=loft&amenities=slop-sink');
  await expect(page.getByLabel('Neighborhood', { exact: true })).toHaveValue('');
  await page.getByRole('link', { name: 'Clear Filters' }).click();
  await expect(page.getByText('300 spaces found')).toBeVisible();
  await expect(page.getByLabel('Price range')).toHaveValue('');
  await page.goBack();
  await expect(page.getByLabel('Price range')).toHaveValue('0-2500');
});

test("choosing a neighborhood opens its page with the other filters, and keeps the visitor's place", async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await visit(page, '/?type=loft');
  await page.getByLabel('Neighborhood', { exact: true }).selectOption('dumbo');
  await expect(page).toHaveURL('/neighborhoods/dumbo?type=loft');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Office space in DUMBO');
  await expect(page.getByLabel('Neighborhood', { exact: true })).toBeFocused();
  await expect(page.getByRole('button', { name: 'Quick Navigation' })).toBeHidden();
  await page.getByLabel('Borough').selectOption('queens');
  await expect(page).toHaveURL('/?borough=queens&type=loft');
  await page.getByRole('link', { name: 'Back to all boroughs' }).click();
  await expect(page).toHaveURL('/?type=loft');
});

test('a search with no result offers the nearest, and says what it eased', async ({ page }) => {
  await page.goto('/?q=office in Hudson Yards under $3,000');
  await expect(page.getByRole('heading', { name: 'No spaces found' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Nearest matches' })).toContainText(/We (eased|widened|left out)/);
  await expect(cards(page).first()).toBeVisible();

  await page.goto('/?q=zzzz');
  await expect(page.getByRole('heading', { name: 'No spaces found' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Neighborhood Coverage' })).toBeHidden();
  await page.goto('/?borough=bronx');
  await expect(page.getByRole('heading', { name: 'Spaces in the Bronx Coming Soon!' })).toBeVisible();
});

test('a slow search shows that it is loading', async ({ page }) => {
  await visit(page, '/');
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/search?*', async (route) => (await held, route.continue()));
  await page.getByLabel('Type').selectOption('office');
  await expect(page.getByText('LOADING SPACES')).toBeVisible();
  release();
  await expect(chips(page).first()).toHaveText('Office');
  await expect(page.getByText('LOADING SPACES')).toBeHidden();
});

test('a search is recorded as typed, with the result that was opened', async ({ page, sample }) => {
  await visit(page, '/');
  await type(page, 'pet friendly loft 3-5k');
  await expect(chips(page).first()).toBeVisible();
  const id = (await cards(page).first().getAttribute('id')).replace('property-', '');
  const { total } = await sample.listings('q=pet friendly loft 3-5k');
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

test('words typed while results load are kept, and what a search could not apply is said', async ({ page }) => {
  await visit(page, '/');
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/search?*', async (route) => (await held, route.continue()));
  await page.getByLabel('Price range').selectOption('0-5000');
  await page.getByRole('searchbox').fill('office under $60 psf');
  release();
  await expect(chips(page).first()).toHaveText('Up to $5,000/mo');
  await expect(page.getByRole('searchbox')).toHaveValue('office under $60 psf');
  await page.getByRole('searchbox').press('Enter');
  await expect(page.locator('#search-filters')).toContainText(/per sq(uare)? f/);
});
