import { openFromMenu } from './support/admin-menu';
import { ADMIN } from './support/site';
import { expect, signIn, test, toast, visit } from './support/test';

test('a wrong password is refused, and the address is kept', async ({ page, sample }) => {
  await signIn(page, sample, { ...ADMIN, password: 'not-the-password' });
  await expect(page.getByText('That e-mail and password do not match an admin account.')).toBeVisible();
  await expect(page.getByLabel('Email')).toHaveValue(ADMIN.email);
});

test('an admin who loses the role is shut out, though still signed in', async ({ page, sample }) => {
  const email = 'former@example.com';
  await sample.cli('admin', 'add', email);
  await signIn(page, sample, { ...ADMIN, email });
  await expect(page).toHaveURL('/admin/launch');
  await sample.cli('admin', 'remove', email);
  await page.reload();
  await expect(page).toHaveURL('/admin/sign-in?next=%2Fadmin%2Flaunch');
  await signIn(page, sample, { ...ADMIN, email });
  await expect(page.getByText('do not match an admin account')).toBeVisible();
});

test('the pages behind the middleware have no address of their own', async ({ request }) => {
  expect((await request.get('/sites/lofts/admin/inquiries')).status()).toBe(404);
});

test('a message from the contact dialog reaches the inbox and waits in the outbox', async ({ page, sample }) => {
  await visit(page, '/');
  await page.getByRole('button', { name: 'Connect With Our Team' }).click();
  const dialog = page.getByRole('dialog', { name: 'Connect With Our Team' });
  for (const text of [
    'Mon-Fri 9 AM-6 PM EST',
    'Referrals to brokers',
    'Instagram',
    'not a licensed real estate brokerage',
  ])
    await expect(dialog).toContainText(text);
  await dialog.getByLabel('Name').fill('A Landlord');
  await dialog.getByLabel('Email').fill('landlord@example.com');
  await dialog.getByLabel('How can we help?').fill('I have three floors to list.');
  await dialog.getByLabel('I consent').check();
  await dialog.getByRole('button', { name: 'Send Message' }).click();
  await expect(toast(page, 'Message sent')).toBeVisible();

  await signIn(page, sample);
  await openFromMenu(page, 'Leads');
  await expect(page.getByRole('row').filter({ hasText: 'A Landlord' })).toContainText('I have three floors to list.');
  await openFromMenu(page, 'Outbox');
  await expect(page.getByRole('heading', { name: 'Message from A Landlord' })).toBeVisible();

  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(page).toHaveURL('/admin/sign-in');
  await page.goto('/admin/outbox');
  await expect(page).toHaveURL('/admin/sign-in?next=%2Fadmin%2Foutbox');
  await page.getByLabel('Email').fill(ADMIN.email);
  await page.getByLabel('Password').fill(ADMIN.password);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await expect(page).toHaveURL('/admin/outbox');
});
