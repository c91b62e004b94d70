import { expect, PHONE, test, toast } from './support/test';

test.use({ viewport: PHONE });

test('a form that is sent before its script arrives is checked then, and keeps what was typed', async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/_next/static/**/*.js', (route) => released.then(() => route.continue()));
  await page.goto('/artists/submit', { waitUntil: 'commit' });
  await page.getByLabel('Artist or studio name').fill('Early Bird');
  await page.getByRole('button', { name: 'Send for review' }).click();
  release();

  await expect(toast(page, 'Please choose your discipline')).toBeVisible();
  await expect(page.getByLabel('Discipline')).toBeFocused();
  await expect(page.getByRole('main').getByRole('alert')).toBeInViewport();
  await expect(page.getByLabel('Artist or studio name')).toHaveValue('Early Bird');
});

test('without script, a refused form comes back as it was typed, but for its password', async ({ browser, sample }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(`${sample.url}/admin/sign-in`);
  for (const email of ['first@example.com', 'second@example.com']) {
    await page.getByLabel('Email').fill(email);
    await page.getByLabel('Password').fill('not-the-password');
    await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Sign in' }).click()]);
    await expect(page.getByRole('alert')).toBeVisible();
    await expect(page.getByLabel('Email')).toHaveValue(email);
    expect(await page.content()).not.toContain('not-the-password');
  }
  await page.close();
});
