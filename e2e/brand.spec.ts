import sharp from 'sharp';
import { expect, ownSite, signIn, test, toast } from './support/test';

const site = ownSite({ SECOND_BRAND_HOSTS: 'offices.localhost' });

const picture = async (width, height) => ({
  name: 'picture.png',
  mimeType: 'image/png',
  buffer: await sharp({ create: { width, height, channels: 3, background: '#1f5a8c' } })
    .png()
    .toBuffer(),
});

test('a brand is previewed, shows at once on its own host alone, and goes back to its default', async ({
  page,
  context,
}) => {
  const second = site.url.replace(/\/\/[^:]+/, '//offices.localhost');
  const visitor = await context.newPage();
  const home = async (origin) => (await visitor.goto(origin)).text();
  const accent = () => visitor.locator('h1 span').evaluate((words) => getComputedStyle(words).color);
  await site.sql(`select change_settings('{"sharing_images_enabled": true}')`);

  await signIn(page, site);
  await page.getByRole('button', { name: 'Sign out' }).waitFor();
  await page.goto(`${site.url}/admin/brand?brand=offices`, { waitUntil: 'networkidle' });
  await page.getByLabel('Site name').fill('Harbor Offices');
  await page.getByLabel('Accent colour').fill('#1f5a8c');
  await page.getByLabel('Headline').fill('Room to work');
  await page.getByLabel('Friday', { exact: true }).uncheck();
  await page.getByLabel('Add a logo').setInputFiles(await picture(400, 100));
  await page.getByLabel('Add a square icon').setInputFiles(await picture(200, 200));
  await page.getByLabel('Add a picture').setInputFiles(await picture(800, 450));
  await expect(page.getByRole('button', { name: /^Remove / })).toHaveCount(3);
  const preview = page.getByRole('region', { name: 'Preview of the brand' });
  await expect(preview).toContainText(/Room to work.*Mon-Thu.*lightened/);
  expect(await home(second)).not.toContain('Harbor');

  await page.getByRole('button', { name: 'Save brand' }).click();
  await expect(toast(page, 'Saved Harbor Offices')).toBeVisible();
  const html = await home(second);
  expect(html).toMatch(/<header.*?-640\.png.*?<\/header>.*Room to work.*<footer.*Mon-Thu 9 AM-6 PM ET/s);
  expect(html).toMatch(/rel="apple-touch-icon" href="[^"]+-180\.png/);
  expect(html).toMatch(/og:image" content="[^"]+-1600\.webp/);
  expect(html).toMatch(/"logo":"[^"]+-640\.png/);
  expect(await accent()).toBe('rgb(31, 90, 140)');
  const served = await visitor.evaluate(async () => [
    (await (await fetch('/manifest.webmanifest')).json()).name,
    (await fetch('/favicon.ico')).headers.get('content-type'),
  ]);
  expect(served).toEqual(['Harbor Offices', 'image/png']);
  expect(await home(site.url)).not.toMatch(/Harbor|Room to work|Mon-Thu|1f5a8c|\.png/);

  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Go back to the default brand' }).click();
  await expect(page.getByLabel('Site name')).toHaveValue('New York Office Space');
  expect(await home(second)).not.toMatch(/Harbor|\.png/);
  expect(await accent()).toBe('rgb(168, 57, 31)');
});
