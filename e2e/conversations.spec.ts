import fs from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { inquire } from './support/inquire';
import { addLandlord, signInAsLandlord } from './support/landlord';
import { freePort } from './support/loopback';
import { startSmtp } from './support/smtp';
import { expect, ownSite, PHONE, signIn, test, toast } from './support/test';

let smtp;
let smtpPort;
test.beforeAll(async () => (smtp = await startSmtp((smtpPort = await freePort()))));
test.afterAll(() => smtp.stop());
const site = ownSite(() => ({ SMTP_URL: `smtp://127.0.0.1:${smtpPort}` }));
test.use({ viewport: PHONE });

const PLAN = { name: 'Floor plan.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.7 a floor plan') };

const press = (scope, name) => scope.getByRole('button', { name }).click();
const messages = (page) => page.getByRole('list', { name: 'Messages' });

/** The first link of a mail, sent without its pause. */
async function linkIn(address, subject) {
  await site.sql(`update jobs set run_at = now() where key like 'new-messages:%'`);
  await site.runJobs();
  const find = () => smtp.inbox.findLast((mail) => mail.recipients.includes(address) && subject.test(mail.subject));
  await expect.poll(find).toBeDefined();
  return /http\S+/.exec(find().text)[0];
}

async function expectSound(page) {
  const { violations } = await new AxeBuilder({ page }).exclude('[data-sonner-toaster]').analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

test('an inquiry is confirmed, handed over, answered with a file and replied to', async ({ page, browser }) => {
  await site.importCsv('spaces.csv', 'Address,Area,Rent,Size\n20 Jay St #210,DUMBO,4500,1000');
  const landlord = await addLandlord(site, { sources: ['spaces.csv'] });
  await inquire(site, (await site.listings()).listings[0], 'tenant@example.com');
  const link = await linkIn('tenant@example.com', /^We received your inquiry/);
  const verdicts = () => site.sql('select verdict from tenant_leads');

  await test.step('a scanner’s fetch changes nothing, and the tenant’s browser confirms', async () => {
    expect(Object.fromEntries((await fetch(link)).headers)).toMatchObject({
      'cache-control': expect.stringMatching(/private.*no-store/),
      'x-robots-tag': 'noindex, nofollow',
    });
    expect(await verdicts()).toEqual([{ verdict: null }]);
    await page.goto(link);
    await expect(messages(page)).not.toContainText('Not confirmed');
    expect(await verdicts()).toEqual([{ verdict: 'tenant' }]);

    const counted = page.waitForRequest('**/api/presence');
    await page.getByRole('link', { name: '20 Jay St, Unit 210' }).click();
    expect((await counted).postData()).not.toContain('/my');
    expect(await page.evaluate(() => document.referrer + JSON.stringify([localStorage, sessionStorage]))).not.toContain(
      '/my',
    );
  });

  await test.step('the desk hands it over', async () => {
    await signIn(page, site);
    await page.waitForURL('**/dashboard');
    await page.goto(`${site.url}/admin/inquiries?view=unanswered`);
    await page.getByRole('link', { name: /^A Tenant/ }).click();
    await press(page, 'Hand to Canal Lofts');
    await expect(messages(page)).toContainText('Handed to Canal Lofts');
    await expectSound(page);
    await page.context().clearCookies();
  });

  await test.step('the landlord answers with a file', async () => {
    await signInAsLandlord(page, site, landlord);
    await page
      .getByRole('region', { name: 'Unanswered tenants' })
      .getByRole('link', { name: /^A Tenant/ })
      .click();
    await expect(page).toHaveURL(await linkIn(landlord.email, /^Inquiry from A Tenant/));
    await page.getByLabel('Your answer').fill('Here is the <b>plan</b>.');
    await page
      .getByLabel('Attach files')
      .setInputFiles([{ ...PLAN, name: 'page.pdf', buffer: Buffer.from('<html>') }, PLAN]);
    await expect(page.getByText('page.pdf is not a PDF')).toBeVisible();
    await press(page, 'Send answer');
    await expect(toast(page, 'Sent an answer')).toBeVisible();
    await expect(messages(page).getByRole('link', { name: PLAN.name })).toBeVisible();
    await expect(page.getByLabel('Your answer')).toBeEmpty();
    await expect(page.getByRole('button', { name: /^Remove/ })).toBeHidden();
    await expectSound(page);
  });

  await test.step('the tenant reads it and replies, without script', async () => {
    const tenant = await (await browser.newContext({ javaScriptEnabled: false, viewport: PHONE })).newPage();
    await tenant.goto(await linkIn('tenant@example.com', /^New message/));
    await expect(messages(tenant)).toContainText('Here is the <b>plan</b>.');
    const download = tenant.waitForEvent('download');
    await tenant.getByRole('link', { name: PLAN.name }).click();
    expect(fs.readFileSync(await (await download).path())).toEqual(PLAN.buffer);
    await tenant.getByLabel('Your message').fill('Can we see it on Friday?');
    await press(tenant, 'Send message');
    await expect(messages(tenant)).toContainText('on Friday?');

    await page.goto(await linkIn(landlord.email, /^Message from A Tenant/));
    await expect(messages(page)).toContainText('on Friday?');
    await page.goto(link);
    await expectSound(page);

    await press(tenant, 'End my links');
    await expect(tenant.getByRole('heading', { level: 1 })).toHaveText('Your links have been ended');
    await page.reload();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('This link no longer works');
    await tenant.context().close();
  });
});
