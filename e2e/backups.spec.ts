import { openArchive } from '#lib/server/backups/archive';
import { fileSource } from '#lib/server/backups/archive-file';
import { ADMIN } from './support/site';
import { expect, ownSite, signIn, test } from './support/test';

const site = ownSite();
const WHILE_IT_RUNS = { timeout: 45_000 };

async function openBackups(page) {
  await signIn(page, site);
  await page.waitForURL((url) => !url.pathname.includes('sign-in'));
  await page.goto(`${site.url}/admin/backups`);
}

test('an owner makes a backup, downloads it and restores it with their password', async ({ page }) => {
  const addSource = (name) => site.sql(`insert into sources (name, options) values ($1, '{}')`, [name]);
  await addSource('before');
  await openBackups(page);
  await page.getByRole('button', { name: 'Back up now' }).click();
  await expect(page.getByText('Last good backup:')).toBeVisible(WHILE_IT_RUNS);
  await addSource('after');

  const list = page.getByRole('region', { name: 'List of backups' });
  await list.getByRole('link').click();
  const download = page.getByRole('form', { name: 'Download' });
  await download.getByLabel('Your password').fill('not-the-password');
  await download.getByRole('button').click();
  await expect(download).toContainText('not your current password');
  expect((await page.request.get(page.url().replace('/admin/', '/api/admin/'))).status()).toBe(403);
  await download.getByLabel('Your password').fill(ADMIN.password);
  const [file] = await Promise.all([page.waitForEvent('download'), download.getByRole('button').click()]);
  expect((await openArchive(fileSource(await file.path()))).manifest.layout.columns).toHaveProperty(['public.sources']);

  const restore = page.getByRole('form', { name: 'Restore' });
  await restore.getByLabel('Your password').fill(ADMIN.password);
  page.once('dialog', (dialog) => dialog.accept());
  await restore.getByRole('button', { name: 'Restore' }).click();
  await page.waitForURL(/sign-in/, WHILE_IT_RUNS);
  await openBackups(page);
  await expect(page.getByText(`was restored for ${ADMIN.email}`)).toBeVisible(WHILE_IT_RUNS);
  await expect(list.getByRole('row')).toContainText(['Made', 'Before a restore', 'On request']);
  expect(await site.sql(`select name from sources where name in ('before', 'after')`)).toEqual([{ name: 'before' }]);
});
