import { openFromMenu } from './support/admin-menu';
import { addLandlord, signInAsLandlord } from './support/landlord';
import { expect, PHONE, signIn, test, toast } from './support/test';

test('the operator invites a landlord, who joins by the link, and a colleague’s removal ends their access', async ({
  page,
  browser,
  sample,
}) => {
  const email = 'ana@jay-street.test';
  await signIn(page, sample);
  await openFromMenu(page, 'All landlords');
  await expect(page.getByRole('row', { name: /Sample Loft Management/ })).toContainText('1 member');
  await page.getByLabel('Company or name').fill('Jay Street Lofts');
  await page.getByLabel('Email to invite').fill(email);
  await page.getByRole('button', { name: 'Add landlord' }).click();
  await expect(page.getByText('Not joined yet')).toBeVisible();
  const landlordPage = page.url();
  await page.goto('/admin/outbox');
  const [link] = /http\S+token=\S+/.exec(await page.locator('article', { hasText: email }).innerText());

  // As a mail scanner would.
  const scanned = await fetch(link);
  expect([scanned.status, scanned.headers.get('set-cookie')]).toEqual([200, null]);
  expect(scanned.headers.get('referrer-policy')).toBe('strict-origin');
  expect(scanned.headers.get('cache-control')).toContain('no-store');

  const plain = await (await browser.newContext({ viewport: PHONE, javaScriptEnabled: false })).newPage();
  await plain.goto(link);
  await plain.getByLabel('New password (').fill('ana’s-password');
  await plain.getByLabel('New password again').fill('ana’s-password');
  await plain.getByRole('button', { name: 'Join' }).click();
  await expect(plain.getByRole('heading', { name: 'Today', exact: true })).toBeVisible();
  await plain.goto(link);
  await expect(plain.getByRole('heading', { name: 'This link no longer works' })).toBeVisible();

  const colleague = await addLandlord(sample);
  await sample.sql('update landlord_members set landlord_id = $1 where email = $2', [
    landlordPage.split('/').at(-1),
    colleague.email,
  ]);
  await signInAsLandlord(page, sample, colleague);
  await page.getByRole('link', { name: 'Settings' }).click();
  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: `Remove ${email}` }).click();
  await expect(toast(page, 'is no longer a member')).toBeVisible();
  await plain.goto(`${sample.url}/landlord/settings`);
  await expect(plain).toHaveURL(/\/landlord\/sign-in\?next=%2Flandlord%2Fsettings$/);
  await plain.context().close();

  const [{ summary }] = await sample.sql('select summary from admin_changes where admin_email = $1', [colleague.email]);
  expect(summary).toBe(`Jay Street Lofts: ${email} is no longer a member.`);
});
