import fs from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expectSound } from './support/axe';
import { expect, signIn, test, toast } from './support/test';

const HER = { name: 'Zelda Quillfeather', email: 'zelda@person.test', phone: '718-555-0177' };

test('an admin finds a person, with script and without, exports what is held and erases it', async ({
  page,
  browser,
  sample,
}) => {
  const lead = { ...HER, kind: 'contact', notes: 'Is there a freight lift?', brand: 'lofts', request_hash: 'h' };
  await sample.sql(`select submit_inquiry($1, '{}', 'people', 30)`, [JSON.stringify(lead)]);
  await signIn(page, sample);
  await expect(page.getByRole('region', { name: 'Waiting for an answer' })).toBeVisible();
  await page.waitForLoadState('networkidle');

  const plain = await browser.newContext({
    javaScriptEnabled: false,
    storageState: await page.context().storageState(),
  });
  const bare = await plain.newPage();
  await bare.goto(`${sample.url}/admin`);
  const box = (on) => on.getByRole('combobox', { name: 'Find anything' });
  await box(bare).fill('(718) 555-0177');
  await box(bare).press('Enter');
  await expect(bare.getByRole('region', { name: 'People' })).toContainText(HER.email);
  await plain.close();

  await page.keyboard.press('Control+k');
  await page.keyboard.type('postal add');
  await expect(page.getByRole('option', { selected: true })).toContainText('Postal address');
  await box(page).fill('quillf');
  await expect(page.getByRole('option', { selected: true })).toContainText(HER.email);
  await expectSound(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(HER.name);
  await expectSound(page);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Export' }).click(),
  ]);
  const files = unzipSync(fs.readFileSync(await download.path()));
  expect(strFromU8(files['your-data.html'])).toContain('Is there a freight lift?');

  await page.getByRole('link', { name: 'Erase' }).click();
  await expect(page.getByRole('region', { name: 'What goes' })).toContainText('1 lead');
  await page.getByRole('button', { name: 'Erase for good' }).click();
  await expect(page.getByText('Tick the box to confirm.')).toBeVisible();
  await expectSound(page);
  await page.getByLabel('I understand').check();
  await page.getByRole('button', { name: 'Erase for good' }).click();
  await expect(toast(page, 'Erased a person’s data.')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('heading', { level: 2, name: 'Nothing is held about them' })).toBeVisible();
  expect(await sample.sql(`select summary from admin_changes where summary ~* 'person|zelda' order by id`)).toEqual([
    { summary: 'Exported a person’s data.' },
    { summary: 'Erased a person’s data.' },
  ]);
});
