import { createServer } from 'node:http';
import { expect, ownSite, signIn, test, toast, visit } from './support/test';

let published = 'Site,Hood,Ask\n20 Jay St,DUMBO,"$4,000"\n30 Jay St,DUMBO,"$5,000"\n';
const sheets = createServer((_, response) => response.end(published));
test.beforeAll(() => new Promise((resolve) => sheets.listen(0, '127.0.0.1', resolve)));
test.afterAll(() => sheets.close());
const host = () => `127.0.0.1:${sheets.address().port}`;
const site = ownSite(() => ({ FETCH_ALLOW_HOSTS: host() }));

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const follow = (page, name) => page.getByRole('link', { name }).first().click();
// A search sets aside a word that no listing has, so the street is looked for here too.
const rents = async (street) =>
  (await site.listings(`q=${street}`)).listings
    .filter(({ address }) => address.toLowerCase().includes(street))
    .map(({ monthlyRent }) => monthlyRent)
    .sort();
const csv = (text) => ({ name: 'spaces.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

async function openAdmin(page, path) {
  await signIn(page, site);
  await page.waitForURL((url) => !url.pathname.includes('sign-in'));
  await page.goto(site.url + path);
}

test('a link is mapped, previewed and applied, then syncs by itself and holds a large withdrawal', async ({ page }) => {
  await openAdmin(page, '/admin/imports');
  await page.getByLabel('Or a Google Sheets link').fill(`http://${host()}/jay.csv`);
  await press(page, 'Choose columns');
  await expect(page.getByLabel('Site', { exact: true })).toHaveValue('address');
  await page.getByLabel('Source name').fill('Jay Street');
  await page.getByLabel('Sync').selectOption('Every 15 minutes');
  await press(page, 'Preview changes');
  await expect(page.getByRole('region', { name: 'Added' })).toContainText('$4,000/mo');
  expect(await rents('jay')).toEqual([]);
  await press(page, 'Apply import');
  await expect(page.getByText('Applied: 2 added.')).toBeVisible();
  expect(await rents('jay')).toEqual([4000, 5000]);

  published = published.replace('4,000', '3,800');
  await site.sql("update sources set imported_at = now() - interval '16 minutes'");
  await site.runJobs();
  await expect.poll(() => rents('jay')).toEqual([3800, 5000]);
  await follow(page, 'Open the source');
  await page
    .getByRole('row', { name: /1 changed/ })
    .getByRole('link')
    .click();
  await expect(page.getByRole('region', { name: 'Changed' })).toContainText(/\$4,000\/mo.*\$3,800\/mo/);

  published = published.replace(/30 Jay.*\n/, '');
  await follow(page, 'Source');
  await press(page, 'Sync now');
  await page.getByLabel('Yes, withdraw them').check();
  expect(await rents('jay')).toEqual([3800, 5000]);
  await press(page, 'Apply import');
  await expect(page.getByText('Applied: 1 withdrawn, 1 unchanged.')).toBeVisible();
  expect(await rents('jay')).toEqual([3800]);

  page.once('dialog', (dialog) => dialog.accept());
  await press(page, 'Undo this import');
  await expect(page.getByText('The link is paused')).toBeVisible();
  expect(await rents('jay')).toEqual([3800, 5000]);
});

test.describe(() => {
  test.use({ expectedErrors: /400.*submissions\/sheets/ });

  test('a landlord’s spreadsheet is checked at once, and is public only after the operator applies it', async ({
    page,
  }) => {
    await visit(page, `${site.url}/advertise`);
    await press(page, 'A whole spreadsheet');
    const form = page.getByRole('form', { name: 'A spreadsheet' });
    const template = await (await fetch(`${site.url}/api/submissions/template`)).text();
    await form.getByLabel('CSV or .xlsx file').setInputFiles(csv('%PDF-1.7'));
    await form.getByLabel('Name').fill('Lee Park');
    await form.getByLabel('Email').fill('lee@example.com');
    await form.getByLabel('Role').selectOption('Owner');
    await form.getByLabel('I have the right').check();
    await press(page, 'Submit the spreadsheet');
    await expect(toast(page, 'The file is a PDF')).toBeVisible();
    await form
      .getByLabel('CSV or .xlsx file')
      .setInputFiles(csv(`${template}55 Bogart St,3,,Bushwick,,900,2700,,,,,,\n`));
    await press(page, 'Submit the spreadsheet');
    await expect(page.getByRole('heading', { name: 'We have it' })).toBeVisible();

    await openAdmin(page, '/admin/submissions');
    await follow(page, 'spaces.csv');
    await press(page, 'Review the sheet');
    await press(page, 'Preview changes');
    await expect(page.getByRole('region', { name: 'Added' })).toContainText('55 Bogart St, Unit 3');
    expect(await rents('bogart')).toEqual([]);
    await press(page, 'Apply import');
    await expect(page.getByText('Applied: 1 added.')).toBeVisible();
    expect(await rents('bogart')).toEqual([2700]);
    await follow(page, /^Submission$/);
    await expect(page.getByRole('heading', { name: /^Approved on/ })).toBeVisible();
  });
});
