import { json } from 'node:stream/consumers';
import sharp from 'sharp';
import { expectAccessible } from './support/axe';
import { startHttpDouble } from './support/loopback';
import { expect, ownSite, signIn, test, toast } from './support/test';

let model;
test.beforeAll(async () => {
  model = await startHttpDouble(async (request, response) => {
    const topic = (await json(request)).messages.at(-1).content;
    if (topic === 'Too much') return response.writeHead(429).end('{"error": {"message": "Out of credit"}}');
    response.end(
      JSON.stringify({ choices: [{ message: { content: `# All about ${topic}\n\nAsk about the power.` } }] }),
    );
  });
});
test.afterAll(() => model.stop());

const site = ownSite(() => ({ SAMPLE_DATA: '1', MODEL_URL: model.url, MODEL_NAME: 'double' }));
const get = (path) => fetch(site.url + path, { redirect: 'manual' });
const textOf = async (path) => (await get(path)).text();
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function open(page, path) {
  await page.goto(site.url + path);
  // The page is ready for typing once React has taken over its forms.
  await page.waitForFunction(() =>
    Object.keys(document.querySelector('main form') ?? {}).some((key) => key.startsWith('__react')),
  );
}

async function addArticle(slug, columns = '', values = '') {
  const sql = `insert into articles (kind, slug, title, body ${columns}) values ('article', $1, $1, '• Text' ${values}) returning id`;
  return (await site.sql(sql, [slug]))[0].id;
}

test.beforeEach(async ({ page }) => {
  await signIn(page, site);
  await page.waitForURL((url) => !url.pathname.endsWith('sign-in'));
});

test('an article is written, published, found in the page, feed and sitemap, and moved', async ({ page }) => {
  const title = 'Kilns & <b>slop sinks</b>';
  const path = '/blog/kilns-b-slop-sinks-b';
  const lists = ['/blog', '/creative-corner', '/blog/feed.xml', '/sitemap.xml'];

  await open(page, '/admin/articles/new');
  await page.getByLabel('Title').fill(title);
  await page
    .getByLabel('Text')
    .fill('Ask first. <script>alert(1)</script>\n\n## Power\n\nThree-phase.\n\n## Water\n\nA trap.');
  await page.getByLabel('Tags').fill('Ceramics');
  await page.getByLabel('Related spaces').fill('lofts in Bushwick');
  const photo = await sharp({ create: { width: 1200, height: 800, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer();
  await page.getByLabel('Upload photo').setInputFiles({ name: 'kiln.jpg', mimeType: 'image/jpeg', buffer: photo });
  await page.getByLabel('What the photo shows').fill('A kiln');
  await press(page, 'Preview');
  await expect(page.getByRole('region', { name: 'Preview' }).getByRole('heading')).toHaveText(['Power', 'Water']);
  await press(page, 'Save draft');
  await expect(page.getByText('Only admins can see it.')).toBeVisible();
  await expectAccessible(page);
  const editor = new URL(page.url()).pathname;
  expect((await get(path)).status).toBe(404);
  for (const list of lists) expect(await textOf(list), list).not.toContain(path);

  await press(page, 'Publish');
  await expect(toast(page, 'is saved and published')).toBeVisible();
  for (const list of lists) expect(await textOf(list), list).toContain(path);

  await page.goto(`${site.url}/blog?tag=Ceramics`);
  await page.getByRole('link', { name: title }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  await expect(page.locator('meta[name=description]')).toHaveCount(1);
  await expect(page.locator('.markdown p').first()).toHaveText('Ask first. <script>alert(1)</script>');
  await page.getByRole('img', { name: 'A kiln' }).evaluate((image) => image.decode());
  await expect(page.getByRole('navigation', { name: 'Contents' }).getByRole('link')).toHaveText(['Power', 'Water']);
  await expect(page.getByRole('region', { name: 'Spaces to see' }).getByRole('article').first()).toContainText(
    'Bushwick',
  );
  const data = (await page.locator('script[type="application/ld+json"]').allTextContents()).map((text) =>
    JSON.parse(text),
  );
  expect(data).toContainEqual(expect.objectContaining({ '@type': 'Article', headline: title, url: site.url + path }));

  await open(page, editor);
  await page.getByLabel('Address').fill('kilns');
  await press(page, 'Save');
  await expect(page.getByRole('link', { name: '/blog/kilns', exact: true })).toBeVisible();
  const { status, headers } = await get(path);
  expect([status, new URL(headers.get('location'), site.url).pathname]).toEqual([308, '/blog/kilns']);

  page.once('dialog', (dialog) => dialog.accept());
  await press(page, 'Unpublish');
  await expect(page.getByText('Only admins can see it.')).toBeVisible();
  expect([(await get(path)).status, (await get('/blog/kilns')).status]).toEqual([404, 404]);
});

test('a scheduled article reaches cached pages by itself', async ({ page }) => {
  await addArticle('later');
  await open(page, '/admin/publish/later');
  await page.getByLabel('Publish at').fill('2099-07-01T09:00');
  await press(page, 'Schedule');
  await expect(page.getByText('It appears on Jul 1, 2099, 9:00 AM')).toBeVisible();

  // The edit is seen and the list cached again before the article is due, so only its coming due can expire the list.
  // A slow machine may miss the moment, and then has longer.
  let seconds = 0;
  await expect(async () => {
    await site.sql(`update articles set published_at = now() + interval '${(seconds += 3)} s' where slug = 'later'`);
    await site.runJobs();
    expect(await textOf('/blog')).not.toContain('/blog/later');
  }).toPass({ timeout: 40_000 });
  await expect.poll(() => textOf('/blog'), { timeout: 20_000 }).toContain('/blog/later');
  expect((await get('/blog/later')).status).toBe(200);
});

test("an edit that would overwrite another admin's is refused, and outlives a reload and a link", async ({ page }) => {
  await open(page, `/admin/articles/${await addArticle('shared')}`);
  await page.getByLabel('Text').fill('Mine');
  await site.sql(`update articles set body = 'Theirs' where slug = 'shared'`);
  await press(page, 'Save draft');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('Someone else changed this');

  await page.reload();
  await expect(page.getByLabel('Text')).toHaveValue('Theirs');
  await press(page, 'Show my edit');
  await page.getByRole('link', { name: 'Preview the page' }).click();
  await page.waitForURL(/publish/);
  await page.goBack();
  await expect(page.getByLabel('Text')).toHaveValue('Mine');
  expect(await site.sql(`select body from articles where slug = 'shared'`)).toEqual([{ body: 'Theirs' }]);
});

test("generators draft from the site's figures or a topic, and publish nothing", async ({ page }) => {
  const { neighborhoods } = await (await get('/api/market/neighborhoods')).json();
  const { sampleSize, medianRentPerSqFt } = neighborhoods.find(({ slug }) => slug === 'dumbo');
  await open(page, '/admin/article-generator');
  await page.getByLabel('Place').selectOption('dumbo');
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview).toContainText(`in DUMBO is $${medianRentPerSqFt.toFixed(2)} per sq ft`);
  await expect(preview).toContainText(new RegExp(`Sample data\\. Source: Listings on .+ · ${sampleSize} listings`));
  await press(page, 'Save as a draft');
  await expect(page.getByLabel('It quotes sample data')).toBeChecked();

  await open(page, '/admin/tips-generator');
  await page.getByLabel('Topic').fill('Too much');
  await press(page, 'Draft from this topic');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('answered 429: Out of credit');
  await page.getByLabel('Topic').fill('welding');
  await press(page, 'Draft from this topic');
  await expect(page.getByLabel('Title')).toHaveValue('All about welding');
  await expect(page.getByText('A model wrote this draft')).toBeVisible();
  expect(await site.sql('select status from articles where drafted_by is not null')).toEqual(
    Array(2).fill({ status: 'draft' }),
  );
});

test('bulk tools show a change before they make it', async ({ page }) => {
  await addArticle('untidy', ', tags', `, '{Old}'`);
  const stored = async () => (await site.sql(`select tags, body, drawing_seed from articles where slug = 'untidy'`))[0];
  const before = await stored();

  await open(page, '/admin/articles/tags?tag=Old');
  await page.getByLabel('New tag').fill('New');
  await press(page, 'Preview');
  await expect(page.getByRole('row', { name: 'untidy Old New' })).toBeVisible();
  expect(await stored()).toEqual(before);
  await press(page, 'Apply to 1 article');
  await expect(toast(page, 'Renamed the tag')).toBeVisible();

  await open(page, '/admin/articles/clean-up');
  await expect(page.locator('ins').first()).toHaveText('After: - Text');
  await press(page, 'Apply to those ticked');
  await expect(page.getByText('Nothing to clean up')).toBeVisible();

  await open(page, '/admin/reprocess-thumbnails');
  await page.getByRole('checkbox', { name: 'untidy' }).check();
  await press(page, 'Reprocess those ticked');
  await expect(toast(page, '1 new drawing')).toBeVisible();
  expect(await stored()).toMatchObject({ tags: ['New'], body: '- Text' });
  expect((await stored()).drawing_seed).not.toBe(before.drawing_seed);
});

test.describe(() => {
  test.use({ expectedErrors: /status of 400.*article-thumbnails/ });

  test('a tool opened on an unknown address offers to write it, and a thumbnail must be a photo', async ({ page }) => {
    await page.goto(`${site.url}/admin/publish/nyc-cre-trends-2024`);
    await page.getByRole('link', { name: 'Write this article' }).click();
    await page.getByLabel('Title').fill('Trends');
    await press(page, 'Save draft');
    await expect(page.getByText('Only admins can see it.')).toBeVisible();

    await open(page, '/admin/update-thumbnail/nyc-cre-trends-2024');
    await page
      .getByLabel('Upload photo')
      .setInputFiles({ name: 'a.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('words') });
    await expect(page.getByRole('main').getByRole('status')).toContainText('not a photo');
    await press(page, 'Draw another');
    const drawing = await page.getByRole('main').getByRole('img').getAttribute('src');
    await press(page, 'Save thumbnail');
    await expect(toast(page, 'The thumbnail of “Trends” is saved.')).toBeVisible();
    expect(await (await page.request.get(`${site.url}/admin/articles`)).text()).toContain(drawing);
  });
});
