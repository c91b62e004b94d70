import fs from 'node:fs';
import path from 'node:path';
import { startStripe } from './stripe/double';
import { expectAccessible } from './support/axe';
import { freePort } from './support/loopback';
import { startSmtp } from './support/smtp';
import { expect, ownSite, PHONE, signIn, test, toast, visit } from './support/test';

const SSN = '987-65-4320';
const PLANTED = /987\D?65\D?4320|1971-08-19|12\D?3456789/;
const STATEMENT = { name: 'statement.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.7 a statement') };

let stripe, smtp, smtpPort, listingUrl;
test.beforeAll(async () => {
  smtpPort = await freePort();
  [stripe, smtp] = await Promise.all([startStripe(), startSmtp(smtpPort)]);
});
const site = ownSite(() => ({ ...stripe.env, SMTP_URL: `smtp://127.0.0.1:${smtpPort}` }), { embedded: true });
test.beforeAll(async () => {
  await site.importCsv('sheet.csv', 'Address,Unit,Area,Rent,Size,Status\n20 Jay St,402,DUMBO,3000,700,Available');
  listingUrl = (await site.listings()).listings[0].url;
});
test.afterAll(() => Promise.all([stripe.stop(), smtp.stop()]));
test.describe.configure({ mode: 'serial' });
test.use({ viewport: PHONE });

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const field = (page, label) => page.getByRole('dialog').getByLabel(label, { exact: true });
const mailsTo = (address) => smtp.inbox.filter(({ recipients }) => recipients.includes(address));
const subjectsTo = (address) => mailsTo(address).map(({ subject }) => subject);

const unfold = (page, part) => page.locator('summary', { hasText: part }).click();

async function fillIn(page, answers) {
  for (const [label, answer] of Object.entries(answers)) await field(page, label).fill(answer);
}

/** From the fees to the signature, with only what is required. */
async function fillLeast(page, email) {
  await press(page, 'Start application');
  await field(page, 'Desired lease length').selectOption('1 year');
  await fillIn(page, { 'Move-in date': '2099-02-01' });
  await fillIn(page, { 'First name': 'Bo', 'Last name': 'Reyes', Email: email, Phone: '718 555 0143' });
  await press(page, 'Review and sign');
  await fillIn(page, { Signature: 'Bo Reyes' });
}

test('with the sample data a visitor applies, and nothing is charged', async ({ page, sample }) => {
  await visit(page, (await sample.listings('availability=available')).listings[0].url);
  await press(page, 'APPLY');
  await expect(page.getByRole('dialog')).toContainText('This is a sample listing');
  await fillLeast(page, 'sam@example.com');
  await press(page, 'Submit application');
  await expect(toast(page, 'Application Submitted Successfully!')).toBeVisible();
});

test('only an admin sees APPLY at first, applies in test mode, and turns payments on', async ({ page }) => {
  const isAsked = page.waitForResponse('**/api/applications/terms');
  await visit(page, listingUrl);
  expect((await (await isAsked).json()).admin).toBeNull();
  await expect(page.getByRole('button', { name: 'APPLY' })).toHaveCount(0);

  await signIn(page, site);
  await page.waitForURL((url) => !url.pathname.includes('sign-in'));
  await visit(page, listingUrl);
  await press(page, 'APPLY');
  const payments = page.getByRole('switch', { name: 'Payment Function' });
  await expect(payments).toHaveText('DISABLED');
  await payments.click();
  await expect(payments).toHaveText('ENABLED');
  await page.getByLabel('Test mode').check();
  await fillLeast(page, 'test@example.com');
  await press(page, 'Submit application');
  await expect(toast(page, 'payment is bypassed')).toBeVisible();
  await expect(toast(page, 'Test Application Submitted')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(stripe.account.sessions).toEqual([]);
  await site.cli('settings', 'applications_enabled', 'true');
});

test('a tenant applies, cancels and pays again, and their SSN is in no dump, log, mail, page or storage', async ({
  page,
  context,
}) => {
  const served = [];
  context.on('response', async (response) => {
    if (!response.url().includes('/_next/static/')) served.push(response.url(), await response.text().catch(() => ''));
  });
  const storage = (tab) => tab.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state]));

  await visit(page, listingUrl);
  await press(page, 'APPLY');
  await expect(page.getByRole('dialog')).toContainText(/Application fee\$100.*Refundable deposit\$500/);
  await expect(page.getByText('Admin Controls')).toHaveCount(0);
  await press(page, 'Start application');
  await expect(field(page, 'Building address')).toHaveValue('20 Jay St');
  await expect(field(page, 'Suite number')).toHaveValue('402');
  await press(page, 'Continue');
  await expect(field(page, 'Desired lease length')).toBeFocused();
  await expect(field(page, 'Move-in date')).toHaveAccessibleDescription('Please choose a move-in date');
  await expectAccessible(page, '[role=dialog]');
  await field(page, 'Desired lease length').selectOption('2 years');
  await fillIn(page, { 'Move-in date': '2099-02-01' });
  await fillIn(page, { 'First name': 'Ada', 'Last name': 'Okafor', Email: 'ada@example.com', Phone: '718 555 0142' });
  await press(page, 'Continue');
  await unfold(page, 'Business');
  await fillIn(page, { 'Business name': '<b>Kiln & Co</b>', EIN: '12' });
  await unfold(page, 'Business');
  await press(page, 'Continue');
  await expect(field(page, 'EIN')).toBeFocused();
  await fillIn(page, { EIN: '12-3456789' });
  await unfold(page, 'Personal details');
  await expect(field(page, 'Any criminal convictions?')).toHaveCount(0);
  await fillIn(page, { 'Social Security number': SSN, 'Date of birth': '1971-08-19' });
  await press(page, 'Close');
  await press(page, 'APPLY');
  await expect(field(page, 'Social Security number')).toHaveValue(SSN);
  const halfFilled = await storage(page);
  await visit(page, listingUrl);
  await press(page, 'APPLY');
  await press(page, 'Start application');
  await expect(field(page, 'Business name')).toHaveValue('<b>Kiln & Co</b>');
  await unfold(page, 'Personal details');
  await expect(field(page, 'Social Security number')).toHaveValue('');
  await fillIn(page, { 'Social Security number': SSN, 'Date of birth': '1971-08-19' });
  await press(page, 'Continue');
  await press(page, 'Add Documents');
  await page
    .getByLabel('Add supporting documents')
    .setInputFiles([STATEMENT, { ...STATEMENT, name: 'fake.pdf', buffer: Buffer.from('<html>') }]);
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('fake.pdf is not a PDF');
  await press(page, 'Continue');
  await page.getByLabel('Add the refundable deposit').check();
  await fillIn(page, { Signature: 'Ada Okafor' });
  await expectAccessible(page, '[role=dialog]');
  const seen = [halfFilled, await page.content(), await storage(page)];

  const opened = context.waitForEvent('page');
  await page.getByRole('button', { name: 'Submit and pay $600' }).dblclick();
  const checkout = await opened;
  await expect(toast(page, 'Redirecting to Payment')).toContainText('$600');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(checkout.getByRole('listitem')).toHaveText(['Application fee: $100', 'Refundable deposit: $500']);

  await checkout.getByRole('link', { name: 'Back' }).click();
  await expect(checkout.getByRole('heading', { level: 1 })).toHaveText('Payment not completed');
  await expect(checkout.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/);
  await expectAccessible(checkout, 'main');
  stripe.account.expire(stripe.account.sessions[0].id);
  await press(checkout, 'Pay $600');
  await press(checkout, 'Pay by card');
  await expect(checkout.getByRole('heading', { level: 1 })).toHaveText('Payment received');
  await expect(checkout.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/);
  expect(await stripe.deliver(site.url)).toEqual([200, 200]);
  await expect
    .poll(() => subjectsTo('ada@example.com'))
    .toEqual([expect.stringContaining('We received your application')]);
  expect(mailsTo('ada@example.com')[0].text).toContain('Total paid: $600');

  await signIn(page, site);
  await page.waitForURL((url) => !url.pathname.includes('sign-in'));
  await page.goto(`${site.url}/admin/applications?q=okafor+kiln`);
  await expect(page.getByRole('navigation', { name: 'Applications by status' })).toContainText('All 1To decide 1');
  await page.getByRole('link', { name: 'Ada Okafor' }).click();
  await expect(page.getByText('<b>Kiln & Co</b>', { exact: true })).toBeVisible();
  await expect(page.getByText('•••-••-••••')).toBeVisible();
  await expectAccessible(page, 'main');

  const tables = await site.sql(`
    select query_to_xml(format('select * from %I.%I', schemaname, tablename), true, false, '')::text as rows
    from pg_tables where schemaname in ('public', 'private', 'auth', 'storage')`);
  const dump = tables.map(({ rows }) => rows).join();
  expect(dump).toContain('Okafor');
  const onDisk = fs
    .readdirSync(site.env.DATA_DIR, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => fs.readFileSync(path.join(entry.parentPath, entry.name)));
  expect(onDisk.some((bytes) => bytes.includes('Okafor'))).toBe(true);
  expect(onDisk.some((bytes) => bytes.includes(SSN))).toBe(false);
  const places = {
    dump,
    log: site.output(),
    mail: JSON.stringify(smtp.inbox),
    stripe: stripe.received.join(),
    pages: [...served, ...seen, await page.content()].join(),
    storage: [
      await storage(page),
      await storage(checkout),
      JSON.stringify(await context.storageState({ indexedDB: true })),
    ].join(),
  };
  expect(Object.keys(places).filter((name) => PLANTED.test(places[name]))).toEqual([]);

  await press(page, 'Reveal');
  await expect(page.getByText(SSN)).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText(SSN)).toBeHidden();
  await page.emulateMedia({ media: 'screen' });
  const document = await page.request.get(site.url + (await page.getByText('statement.pdf').getAttribute('href')));
  expect([await document.body(), (await fetch(document.url())).status]).toEqual([STATEMENT.buffer, 401]);

  page.on('dialog', (dialog) => dialog.accept());
  await press(page, 'Decline');
  await expect(toast(page, '$500 of deposit was refunded')).toBeVisible();
  await checkout.reload();
  await expect(checkout.getByRole('heading', { level: 1 })).toHaveText('Your application was not accepted');
  for (const tab of [page, checkout]) await expect(tab.getByText('$500 paid, $500 refunded')).toBeVisible();
  expect(stripe.account.refunds.map(({ amount }) => amount)).toEqual([50000]);
  await expect
    .poll(() => subjectsTo('ada@example.com').slice(1).sort())
    .toEqual([expect.stringContaining('About your application'), 'We have refunded $500']);
  const changes = await site.sql(
    `select summary from admin_changes where href like '/admin/applications/%' order by id`,
  );
  expect(changes.map(({ summary }) => summary.split(' ')[0]).sort()).toEqual(['Declined', 'Downloaded', 'Revealed']);

  stripe.account.dispute(stripe.account.sessions.at(-1).payment_intent, new Date('2027-03-02T15:00Z'));
  await stripe.deliver(site.url);
  await page.reload();
  await expect(page.getByText('Answer it in Stripe’s dashboard before Mar 2, 2027')).toBeVisible();
});

test.describe('when things fail', () => {
  test.use({ expectedErrors: /api\/applications/ });

  test('a new fee, a lost reply, an outage and a blocked pop-up lose nothing, and paying needs no script', async ({
    page,
    browser,
  }) => {
    await page.addInitScript(() => void (window.open = () => null));
    await visit(page, listingUrl);
    await press(page, 'APPLY');
    await fillLeast(page, 'bo@example.com');
    await site.cli('settings', 'application_fee', '150');
    await press(page, 'Submit and pay $100');
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('The application fee is $150, or $650');

    await page.route('**/api/applications', async (route) => (await route.fetch(), route.abort()), { times: 1 });
    await press(page, 'Submit and pay $150');
    await expect(toast(page, 'Submission Failed')).toBeVisible();
    await expect(field(page, 'Signature')).toHaveValue('Bo Reyes');

    stripe.fault = 'error';
    await press(page, 'Submit and pay $150');
    await expect(
      toast(page, 'Error: Failed to create payment session. Please try again or contact us directly.'),
    ).toBeVisible();
    stripe.fault = null;
    await press(page, 'Continue to payment');
    const url = await page.getByRole('link', { name: 'Open the payment page' }).getAttribute('href');
    const session = stripe.account.sessions.find((one) => one.url === url);

    const plain = await browser.newPage({ javaScriptEnabled: false });
    await plain.goto(session.cancel_url);
    await press(plain, 'Pay $650 with the deposit');
    await plain.goto(session.cancel_url);
    await press(plain, 'Pay $150 without the deposit');
    await plain.getByRole('link', { name: 'Continue to Stripe' }).click();
    await press(plain, 'Pay by bank');
    await expect(plain.getByRole('heading', { level: 1 })).toHaveText('Your payment is processing');
    stripe.account.settle(stripe.account.sessions.at(-1).id, true);
    await stripe.deliver(site.url);
    expect(await site.sql(`select status from applications where email = 'bo@example.com'`)).toEqual([
      { status: 'submitted' },
    ]);

    for (const query of ['', '?session_id=cs_test_unknown']) {
      await plain.goto(`${site.url}/payment-success${query}`);
      await expect(plain.getByRole('heading', { level: 1 })).toHaveText('We have no payment to show');
    }
    await plain.close();
    const forged = { method: 'POST', body: '{}', headers: { 'stripe-signature': 't=1,v1=00' } };
    expect((await fetch(`${site.url}/api/stripe/webhook`, forged)).status).toBe(400);
  });
});
