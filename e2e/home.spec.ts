import { cards, expect, PHONE, test, visit } from './support/test';

test('has its sections in order, and each group links to the rest', async ({ page }) => {
  await visit(page, '/');
  await expect(page).toHaveTitle('New York Office Space | NYC Creative Lofts & Commercial Real Estate');
  await expect(page.locator('main h2')).toContainText([
    ...['Live Property Search', 'All Spaces', 'Latest Market Activity', 'Featured Spaces', 'Available Now'],
    ...['Coming Soon', 'Pending Application', 'Recently Leased', 'Neighborhood Coverage'],
  ]);
  await page.getByRole('button', { name: /^Learn more/ }).click();
  await expect(page.getByRole('dialog')).toContainText(
    'We are soon going to offer spaces from 500 - 20,000 sf. Stay Tuned!',
  );
  await page.keyboard.press('Escape');

  const rest = page.getByRole('link', { name: /^See all \d+ in Recently Leased/ });
  const [total] = /\d+/.exec(await rest.textContent());
  await rest.click();
  await expect(page.getByText(`${total} spaces found`)).toBeVisible();
});

test('on a phone the first screen has the search box, the second a listing, and the page ends', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await visit(page, '/');
  await expect(page.getByRole('searchbox')).toBeInViewport({ ratio: 1 });
  expect((await cards(page).first().locator('h3').boundingBox()).y).toBeLessThan(PHONE.height * 2 - 120);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(12_000);
});

test("an activity card rings its listing's card for three seconds", async ({ page }) => {
  await page.clock.install();
  await visit(page, '/');
  const slides = page.getByRole('region', { name: 'Latest Market Activity' }).getByRole('link');
  const onPage = await cards(page)
    .locator('h3 a')
    .evaluateAll((links) => links.map((link) => link.href));
  const index = await slides.evaluateAll(
    (links, hrefs) => links.findIndex((link) => hrefs.includes(link.href)),
    onPage,
  );
  await page.clock.pauseAt(Date.now() + 60_000);
  await slides.nth(index).click();
  await expect(page.locator('[data-highlighted]')).toBeInViewport();
  await page.clock.runFor(3000);
  await expect(page.locator('[data-highlighted]')).toHaveCount(0);
});

test('follows hashes and a highlight from the calculator', async ({ page, sample }) => {
  const [{ id, url }] = (await sample.listings('group=available')).listings;
  await page.goto(`/#property-${id}`);
  await expect(page).toHaveURL(url);

  await page.goto('/?type=office#market-trends');
  await expect(page).toHaveURL('/#market-trends');

  await page.goto(`/?minSize=1&highlight=${id}&fromCalculator=1`);
  await expect(page.locator(`#property-${id}[data-highlighted]`)).toBeInViewport();
  await expect(page).toHaveURL('/?minSize=1');
});

test('a photo zooms on a click, pans within its bounds, and gives way to the next', async ({ page }) => {
  await visit(page, '/');
  const photo = cards(page).first().getByRole('button', { name: /^Zoom/ }).first();
  await photo.click();
  const { x, y, width, height } = await photo.boundingBox();
  expect((await photo.locator('img').boundingBox()).width).toBeCloseTo(width * 1.5, 0);
  await page.mouse.move(x + 10, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 2, y + height / 2, { steps: 3 });
  await page.mouse.up();
  expect(Math.abs((await photo.locator('img').boundingBox()).x - x)).toBeLessThan(1);
  await photo.click();
  await expect(photo).toHaveAttribute('aria-pressed', 'false');
  await cards(page).first().getByRole('button', { name: 'Next photo' }).click();
  await expect(
    cards(page)
      .first()
      .getByRole('img', { name: /photo 2$/ }),
  ).toBeInViewport({ ratio: 0.9 });
});
