import sharp from 'sharp';
import { signInAsLandlord } from './support/landlord';
import { expect, ownSite, PHONE, signIn, test, toast } from './support/test';

const site = ownSite();

test('a reviewed landlord adds a space from a phone, the desk approves it, and it is leased at once', async ({
  page,
  browser,
}) => {
  await page.setViewportSize(PHONE);
  await signInAsLandlord(page, site);
  await page.getByRole('link', { name: 'Add a space' }).click();
  await page.getByLabel('Address', { exact: true }).fill('68 Water St #3');
  await page.getByLabel('Neighborhood', { exact: true }).fill('DUMBO');
  await page.getByLabel('Rent', { exact: true }).fill('$5,000');
  await expect(page.getByLabel('Featured')).toHaveCount(0);
  const buffer = await sharp({ create: { width: 90, height: 60, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  await page.getByLabel('Add photos').setInputFiles({ name: 'loft.png', mimeType: 'image/png', buffer });
  await expect(page.getByRole('img', { name: 'photo 1' })).toBeVisible();
  await page.getByRole('button', { name: 'Send for review' }).click();
  await expect(page.getByRole('heading', { name: '68 Water St, Unit 3' })).toBeVisible();
  expect((await site.listings()).total).toBe(0);

  const desk = await browser.newPage();
  await signIn(desk, site);
  await desk.getByRole('link', { name: /changes to review/ }).click();
  await desk.getByRole('img', { name: 'Photo 1' }).scrollIntoViewIfNeeded();
  await expect(desk.getByRole('img', { name: 'Photo 1' })).toHaveJSProperty('naturalWidth', 90);
  await desk.getByRole('button', { name: 'Approve' }).click();
  await expect(toast(desk, 'Approved')).toBeVisible();
  await desk.close();
  expect((await site.listings()).listings).toMatchObject([{ monthlyRent: 5000, photoUrls: [expect.any(String)] }]);

  await page.goto(`${site.url}/landlord`);
  await page.getByRole('link', { name: 'Size of 68 Water St' }).click();
  await expect(page.getByLabel('Size (sq ft)')).toBeInViewport();
  await page.getByLabel('Size (sq ft)').fill('1200');
  await page.getByRole('button', { name: 'Send for review' }).click();
  await expect(page.getByText('In review: the size')).toBeVisible();
  await page.getByRole('button', { name: 'Mark leased' }).click();
  await expect(page.getByRole('button', { name: 'Put back on the market' })).toBeVisible();
  expect(await site.sql('select status, square_feet from listings')).toEqual([{ status: 'leased', square_feet: null }]);
});
