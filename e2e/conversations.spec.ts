import fs from 'node:fs';
import { FONT_FILES } from '#lib/gateways/pdf/font-files';
import { expectSound } from './support/axe';
import { inquire } from './support/inquire';
import { signInAsLandlord } from './support/landlord';
import { freePort } from './support/loopback';
import { startSmtp } from './support/smtp';
import { expect, ownSite, PHONE, signIn, test, toast } from './support/test';

let smtp;
let smtpPort;
test.beforeAll(async () => (smtp = await startSmtp((smtpPort = await freePort()))));
test.afterAll(() => smtp.stop());
const site = ownSite(() => ({ SMTP_URL: `smtp://127.0.0.1:${smtpPort}` }), { embedded: true });
test.use({ viewport: PHONE });

const PLAN = { name: 'Floor plan.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.7 a floor plan') };
const SHEET = {
  name: 'spaces.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from('Address,Area,Rent,Size\n20 Jay St #210,DUMBO,4500,1000'),
};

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

const offer = (page) => page.getByRole('region', { name: 'Offer', exact: true });
const unfold = (page, name) => page.locator('summary', { hasText: name }).click();
const statusOfSpace = async () => (await site.sql('select status from listings'))[0].status;

async function downloaded(page, name) {
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name }).click();
  return fs.readFileSync(await (await download).path());
}

test('a traced build carries the fonts to each route that makes a letter', () => {
  for (const side of ['admin', 'landlord', 'my/[token]']) {
    const { files } = JSON.parse(
      fs.readFileSync(`.next/server/app/api/${side}/letters/[id]/route.js.nft.json`, 'utf8'),
    );
    for (const font of Object.values(FONT_FILES))
      expect(
        files.some((file) => file.endsWith(`/node_modules/${font}`)),
        font,
      ).toBe(true);
  }
});

test('a landlord’s sheet leads to a signed lease, and the desk only hands over', async ({ page, browser }) => {
  page.on('dialog', (dialog) => dialog.accept());
  const landlord = await signInAsLandlord(page, site, { isReviewed: false });
  await page.goto(`${site.url}/landlord/sheets`);
  await page.getByLabel('CSV or .xlsx file').setInputFiles(SHEET);
  for (const step of ['Choose columns', 'Preview changes', 'Apply import']) await press(page, step);
  await expect(page.getByText('Applied: 1 added.')).toBeVisible();
  await page.context().clearCookies();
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

  const tenant = await (await browser.newContext({ javaScriptEnabled: false, viewport: PHONE })).newPage();
  await test.step('the tenant reads it and replies, without script', async () => {
    await tenant.goto(await linkIn('tenant@example.com', /^New message/));
    await expect(messages(tenant)).toContainText('Here is the <b>plan</b>.');
    expect(await downloaded(tenant, PLAN.name)).toEqual(PLAN.buffer);
    await tenant.getByLabel('Your message').fill('Can we see it on Friday?');
    await press(tenant, 'Send message');
    await expect(messages(tenant)).toContainText('on Friday?');

    await page.goto(await linkIn(landlord.email, /^Message from A Tenant/));
    await expect(messages(page)).toContainText('on Friday?');
  });
  const thread = page.url();

  await test.step('the tenant books a tour and makes an offer, and the landlord counters', async () => {
    await page.goto(`${site.url}/landlord/tours`);
    await press(page, 'Save hours');
    await expect(page.locator('[data-sonner-toast]')).toBeVisible();
    await page.goto(link);
    await page.getByRole('group', { name: /^Time/ }).locator('label').first().click();
    await press(page, 'Book tour');
    await expect.poll(() => site.sql('select stage from conversations')).toEqual([{ stage: 'touring' }]);

    await tenant.goto(link);
    await unfold(tenant, 'Make an offer');
    await expect(tenant.getByLabel('Rent a month')).toHaveValue('4500');
    await tenant.getByLabel('Rent a month').fill('4,200');
    await tenant.getByLabel('Name on the lease').fill('王记 Ceramics');
    await press(tenant, 'Send offer');
    await expect(offer(tenant)).toContainText('Offer 1, from you');

    await page.goto(thread);
    await unfold(page, 'Counter');
    await page.getByLabel('Rent a month').fill('4400');
    await expectSound(page);
    await press(page, 'Send offer');
    await expect(offer(page)).toContainText('was $4,200 a month');
  });

  await test.step('the tenant accepts, has the letter, and sends the application', async () => {
    await page.goto(link);
    await press(page, 'Accept offer 2');
    expect((await downloaded(page, 'Letter of intent')).toString('latin1')).toMatch(/^%PDF-[^]*Unifont/i);
    expect(await statusOfSpace()).toBe('pending');
    await expectSound(page);
    await press(page, 'Continue to the application');
    await press(page, 'Start application');
    await expect(page.getByLabel('Your offer, monthly')).toHaveValue('4400');
    await expect(page.getByLabel('Desired lease length')).toHaveValue('5 years');
    await expect(page.getByLabel('Email', { exact: true })).toHaveValue('tenant@example.com');
    await page.getByLabel('Phone', { exact: true }).fill('718 555 0143');
    await press(page, 'Review and sign');
    await page.getByLabel('Signature').fill('A Tenant');
    await press(page, 'Submit application');
    await expect(offer(page)).toContainText('We have your application');
    await expect(messages(page)).toContainText('sent their application');
    await expect(page.getByRole('button', { name: 'Continue to the application' })).toBeHidden();
  });

  await test.step('the landlord marks it signed', async () => {
    await page.goto(`${site.url}/landlord/pipeline`);
    await expectSound(page);
    await page.getByRole('link', { name: /^A Tenant/ }).click();
    await expect(messages(page)).toContainText('sent their application');
    await expect(page.getByRole('main')).not.toContainText('0143');
    await press(page, 'Mark as signed');
    await expect(messages(page)).toContainText('marked as signed');
    expect([await statusOfSpace(), await site.sql('select distinct status from inquiries')]).toEqual([
      'leased',
      [{ status: 'won' }],
    ]);
  });

  await test.step('the tenant ends their links', async () => {
    await page.goto(link);
    await press(tenant, 'End my links');
    await expect(tenant.getByRole('heading', { level: 1 })).toHaveText('Your links have been ended');
    await page.reload();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('This link no longer works');
    await tenant.context().close();
  });
});
