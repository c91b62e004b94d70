import sharp from 'sharp';
import { expectAccessible } from './support/axe';
import { streetTile } from './support/street-tiles';
import { cards, expect, ownSite, PHONE, test, visit } from './support/test';

const pins = (page) => page.locator('.pin');
const heading = (page) => page.locator('#map-count');
const numberIn = (text) => Number(/[\d,]+/.exec(text)[0].replaceAll(',', ''));
const pinnedTotal = async (page) =>
  (await pins(page).evaluateAll((all) => all.map((pin) => pin.ariaLabel))).reduce(
    (sum, label) => sum + numberIn(label),
    0,
  );
const expectPinsToMatchList = (page) =>
  expect(async () => expect(await pinnedTotal(page)).toBe(numberIn(await heading(page).innerText()))).toPass();

/** Waits until the map has drawn each of these colors. */
const expectDrawn = (page, ...colors) =>
  expect(async () => {
    const pixels = await sharp(await page.locator('.map-frame').screenshot())
      .removeAlpha()
      .raw()
      .toBuffer();
    const drawn = new Set(pixels.toString('hex').match(/.{6}/g));
    expect(colors.filter((color) => !drawn.has(color))).toEqual([]);
  }).toPass({ timeout: 30_000 });
const [WATER, DARK_WATER, PARK, Q_TRAIN, F_TRAIN] = ['c5d6d8', '0f1a20', 'dde4c8', 'f6bc26', 'eb6800'];

test('the list follows the map, and the address holds the filters and the view', async ({ page }) => {
  await visit(page, '/?borough=brooklyn');
  await page.getByRole('link', { name: 'View Map' }).click();
  await expect(page).toHaveURL('/map?borough=brooklyn');
  await expectPinsToMatchList(page);
  const all = await pinnedTotal(page);

  await pins(page).first().click();
  await expect(heading(page)).toContainText('in this area');
  await expect.poll(() => pinnedTotal(page)).toBeLessThan(all);
  await expectPinsToMatchList(page);

  await page.getByLabel('Sort').selectOption('price-desc');
  await expect(page).toHaveURL(/\/map\?borough=brooklyn&sort=price-desc&bounds=/);
  await cards(page).first().hover();
  await expect(page.locator('.pin[data-highlighted]')).toHaveCount(1);

  const before = page.url();
  await page.locator('canvas').press('ArrowUp');
  await expect(page).not.toHaveURL(before);
  await expectPinsToMatchList(page);
  const [address, inView] = [page.url(), await heading(page).innerText()];
  await cards(page).first().getByRole('link').click();
  await expect(page.getByRole('heading', { name: 'Location' })).toBeVisible();
  await page.goBack();
  await expect(heading(page)).toHaveText(inView);
  await expectPinsToMatchList(page);
  expect(page.url().split('&bounds')[0]).toBe(address.split('&bounds')[0]);

  await page.getByLabel('Neighborhood', { exact: true }).selectOption('soho');
  await expect(page).toHaveURL('/map?neighborhood=soho&sort=price-desc');
  await expect(cards(page).first()).toContainText('SoHo');
  await expectPinsToMatchList(page);
});

test("a listing's small map costs no map code, and opens /map at its pin, in either theme", async ({
  page,
  sample,
}) => {
  const [listing] = (await sample.listings('neighborhood=dumbo&availability=available')).listings;
  const scripts = [];
  page.on('response', (response) => /\.m?js$/.test(response.url()) && scripts.push(response.text()));
  await visit(page, listing.url);
  await expect(page.locator('.sketch')).toContainText('York St');
  expect((await Promise.all(scripts)).filter((script) => script.includes('maplibregl'))).toEqual([]);

  await page.getByRole('link', { name: 'Open the map' }).click();
  await expect(page.getByRole('dialog')).toContainText(`at ${listing.address}`);
  await expectDrawn(page, WATER, Q_TRAIN, F_TRAIN);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Toggle light or dark theme' }).click();
  await expectDrawn(page, DARK_WATER);
  await expectAccessible(page);
});

test('the map shows and sorts by the team commute', async ({ page }) => {
  await visit(page, '/map?borough=brooklyn');
  await page.getByRole('link', { name: 'Team commute' }).click();
  await page.locator('[name=homes]').fill('Bedford Av\nGreenpoint');
  await page.getByRole('button', { name: 'Show commutes' }).click();
  await expect(page).toHaveURL(/\/map\?borough=brooklyn&sort=commute/);
  const minutes = () =>
    cards(page)
      .locator('[data-commute]')
      .evaluateAll((all) => all.map((line) => Number(line.dataset.commute)));
  await expect.poll(minutes).toHaveLength(24);
  const sorted = await minutes();
  expect(sorted).toEqual(sorted.toSorted((a, b) => a - b));
  expect(sorted[0]).toBeLessThan(sorted.at(-1));

  await expect(async () => {
    await pins(page).first().click({ timeout: 2000 });
    await expect(page.getByRole('dialog')).toContainText('min average', { timeout: 1500 });
  }).toPass();
  await expect(heading(page)).toContainText('in this area');
  await expect(cards(page).first()).toContainText('min average');
});

test('the list works without WebGL', async ({ page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await visit(page, '/map');
  await expect(page.getByText('The map could not be shown')).toBeVisible();
  await page.getByLabel('Borough').selectOption('queens');
  await expect(cards(page).first()).toContainText('Queens');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false, viewport: PHONE });

  test('the list filters and pages within the view', async ({ page }) => {
    await page.goto('/map?bounds=-74.03,40.64,-73.9,40.78');
    await page.getByLabel('Type').selectOption('loft');
    await page.getByRole('button', { name: 'Apply filters' }).click();
    await page.getByRole('link', { name: 'Page 2' }).click();
    await expect(page).toHaveURL('/map?type=loft&page=2&bounds=-74.03,40.64,-73.9,40.78');
    await expect(cards(page).first()).toBeVisible();
  });
});

test.describe('on a phone, with street tiles and spaces that have no position', () => {
  const site = ownSite({ MAP_TILES_PATH: '/tiles/planet' });
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, expectedErrors: /\/tiles\// });
  test.beforeAll(() => {
    const rows = Array.from({ length: 30 }, (_, index) => `${index + 1} Water St,DUMBO,${2000 + index},500,available`);
    return site.importCsv('dumbo.csv', ['address,neighborhood,rent,sqft,status', ...rows].join('\n'));
  });
  const serveTiles = (context, answerTile) =>
    context.route('**/tiles/**', (route) =>
      route.request().url().endsWith('/planet')
        ? route.fulfill({ json: { tilejson: '3.0.0', tiles: [`${site.url}/tiles/{z}/{x}/{y}.pbf`], maxzoom: 14 } })
        : route.fulfill(answerTile),
    );

  test('every space at one approximate pin can be reached', async ({ page, context }) => {
    await serveTiles(context, { body: streetTile() });
    await visit(page, `${site.url}/map?sort=price-asc`);
    await expectDrawn(page, PARK, F_TRAIN);
    await expect(page.getByRole('link', { name: 'OpenMapTiles' })).toBeVisible();

    const pin = page.getByRole('button', { name: '30 spaces, from $2,000 a month, approximate location' });
    await expect(pin).toHaveCSS('border-style', 'dashed');
    await pin.tap();
    const popup = page.getByRole('dialog', { name: '30 spaces in DUMBO' });
    await expect(popup).toBeInViewport({ ratio: 1 });
    await expect(popup.getByRole('article')).toHaveCount(24);
    await popup.getByRole('button', { name: 'Next' }).tap();
    await expect(popup.getByRole('article').last()).toContainText(/30 Water St.*Approximate location/);
    await popup.getByRole('button', { name: 'Close' }).tap();
    await expect(popup).toBeHidden();

    await page.getByRole('button', { name: 'Show list' }).tap();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await cards(page).first().getByRole('link').tap();
    await expect(page.getByText('the circle marks the middle of the area')).toBeVisible();
  });

  test('the bundled map takes over when the tiles fail', async ({ page, context }) => {
    await serveTiles(context, { status: 503 });
    await visit(page, `${site.url}/map`);
    await expect(page.getByText('Streets could not be loaded.')).toBeVisible();
    await expectDrawn(page, WATER, F_TRAIN);
    await expect(pins(page)).toHaveCount(1);
  });
});
