import { startStripe } from './stripe/double';
import { expectAccessible } from './support/axe';
import { signInAsLandlord } from './support/landlord';
import { expect, ownSite, signIn, test, toast } from './support/test';

let stripe;
test.beforeAll(async () => void (stripe = await startStripe()));
const site = ownSite(() => stripe.env);
test.afterAll(() => stripe.stop());

test('the owner sets a price, a landlord pays, the card leads, and a refund stops it', async ({ page, browser }) => {
  const rows = [20, 30, 40].map((number) => `${number} Jay St,DUMBO,${number}00,700,Available`);
  await site.importCsv('sheet.csv', ['Address,Area,Rent,Size,Status', ...rows].join('\n'), '--source', 'sheet');
  await signInAsLandlord(page, site, { sources: ['sheet'] });
  await expect(page.getByRole('link', { name: 'Promotions' })).toHaveCount(0);

  const desk = await (await browser.newContext()).newPage();
  await signIn(desk, site);
  await desk.waitForURL(({ pathname }) => !pathname.includes('sign-in'));
  await desk.goto(`${site.url}/admin/promotions`);
  await expect(desk.getByRole('main')).toContainText('Not on sale until you set a price');
  await desk.getByRole('link', { name: 'Set prices' }).click();
  await desk.getByLabel('Price of a 7-day promotion').fill('140');
  await desk.getByRole('button', { name: 'Save settings' }).click();
  await expect(toast(desk, 'Settings saved')).toBeVisible();

  await page.goto(`${site.url}/landlord/promotions`);
  await page.getByRole('link', { name: 'Promote 40 Jay St' }).click();
  await page.getByRole('button', { name: 'Continue to payment' }).click();
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.getByRole('main')).toContainText('The place is held until');
  await page.getByRole('button', { name: 'Pay $140' }).click();
  await page.getByRole('button', { name: 'Pay by card' }).click();
  await expect(page.getByRole('main')).toContainText('It runs from');
  await expectAccessible(page);
  expect([stripe.account.sessions.length, await stripe.deliver(site.url)]).toEqual([1, [200]]);

  const expectFirst = (text) =>
    expect(async () => {
      for (const path of ['/neighborhoods/dumbo', '/?maxPrice=5000']) {
        await page.goto(site.url + path);
        await expect(page.locator('article.card').first()).toContainText(text, { timeout: 500 });
      }
    }).toPass();
  await expectFirst(/Promoted.*40 Jay St/);

  await desk.goto(`${site.url}/admin/promotions`);
  await desk.getByRole('link', { name: '40 Jay St' }).click();
  desk.on('dialog', (dialog) => dialog.accept());
  await desk.getByRole('button', { name: 'Refund $140' }).click();
  await expect(desk.getByRole('main')).toContainText('ended because a refund was made');
  await expectFirst('20 Jay St');
  await expect(page.getByText('Promoted')).toHaveCount(0);
});
