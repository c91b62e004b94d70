import { startStripe } from './stripe/double';
import { freePort } from './support/loopback';
import { ADMIN } from './support/site';
import { startSmtp } from './support/smtp';
import { expect, ownSite, signIn, test, toast } from './support/test';

let stripe, smtp, port;
test.beforeAll(async () => {
  port = await freePort();
  [stripe, smtp] = [await startStripe(), await startSmtp(port)];
});
test.afterAll(() => Promise.all([stripe.stop(), smtp.stop()]));
const owner = { ...ADMIN, email: 'owner@lofts.test' };
const site = ownSite(() => ({ ADMIN_EMAIL: owner.email, STRIPE_API_ORIGIN: stripe.env.STRIPE_API_ORIGIN }));

test('an owner’s first sign-in leads through contacts, claims, mail and Stripe', async ({ page, request }) => {
  const press = (name) => page.getByRole('button', { name }).click();
  const summary = (step) => page.locator(`#${step} > summary`);
  async function pressWithPassword(name) {
    const form = page.locator('form', { has: page.getByRole('button', { name }) });
    await form.getByLabel('Your password').fill(owner.password);
    await press(name);
  }
  await site.sql('update user_roles set has_signed_in = false');
  await signIn(page, site, owner);
  await expect(page).toHaveURL(`${site.url}/admin/launch`);

  await page.getByLabel('Phone number').fill('212-555-LOFT');
  await page.getByLabel('Leasing e-mail address').fill('desk@lofts.test');
  await page.getByLabel('Postal address').fill('20 Jay St, Brooklyn, NY 11201');
  for (const link of ['Instagram', 'YouTube', 'TikTok']) await page.getByLabel(link).fill('');
  await press('Save the contacts');
  await expect(summary('contacts')).toContainText('Done');

  await page.getByLabel('In business since').fill('2021');
  await page.getByLabel('What the business is').fill('{name} is a licensed broker.');
  await press('Save, and confirm');
  await expect(summary('claims')).toContainText('Done');
  for (const path of ['/', '/about-us', '/terms']) {
    const html = await (await request.get(site.url + path)).text();
    expect(html).toContain('NYC Creative Lofts is a licensed broker.');
    expect(html).not.toMatch(/since 2018|not a licensed/);
  }

  const lead = { name: 'Ada', email: 'ada@tenant.test', notes: 'Hello', consent: true };
  expect((await request.post(`${site.url}/api/contact`, { data: lead })).ok()).toBe(true);
  await summary('mail').click();
  await page.getByRole('textbox', { name: 'Server' }).fill('127.0.0.1');
  await page.getByLabel('Port', { exact: true }).fill(String(port));
  await pressWithPassword('Check and save the server');
  await expect.poll(() => smtp.inbox.flatMap(({ recipients }) => recipients)).toContain(lead.email);
  await press('Send a test mail');
  await expect(toast(page, 'took a test mail')).toBeVisible();
  await page.getByLabel('Code in the mail').fill(/code is (\d+)/.exec(smtp.inbox.map(({ text }) => text).join())[1]);
  await press('It arrived');
  await expect(summary('mail')).toContainText('Done');

  await summary('stripe').click();
  const { STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET } = stripe.env;
  await page.getByLabel('starting sk_').fill(STRIPE_SECRET_KEY);
  await pressWithPassword('Check and save the key');
  await expect(toast(page, 'Stripe accepts it')).toBeVisible();
  await page.getByLabel('starting whsec_').fill(STRIPE_WEBHOOK_SECRET);
  await pressWithPassword('Save the signing secret');
  await site.sql(`select change_settings('{"payments_enabled": true}')`);
  await press('Test the webhook');
  await expect.poll(() => stripe.deliver(site.url)).toEqual([200]);
  await expect(summary('stripe')).toContainText('Done');

  const shown = [await page.evaluate(() => JSON.stringify([localStorage, sessionStorage])), site.output()];
  for (const path of ['launch', 'changes'])
    shown.push(await (await page.request.get(`${site.url}/admin/${path}`)).text());
  for (const key of [STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET, owner.password]) expect(shown.join()).not.toContain(key);

  await press('Sign out');
  await page.waitForURL(/sign-in/);
  await signIn(page, site, owner);
  await expect(page).toHaveURL(`${site.url}/admin/dashboard`);
});
