import fs from 'node:fs';
import { expectSound } from './support/axe';
import { freePort } from './support/loopback';
import { startSmtp } from './support/smtp';
import { cards, expect, ownSite, PHONE, signIn, test, toast, visit } from './support/test';

const SHEET = `Address,Area,Rent,Size,Contact Name,Contact Email,Contact Role
20 Jay St #210,DUMBO,4500,1000,Leasing Office,owner@example.com,Owner
20 Jay St #310,DUMBO,4700,1000,Leasing Office,owner@example.com,Owner
67 West St #401,Greenpoint,3300,800,,,`;

let smtp;
let smtpPort;
test.beforeAll(async () => (smtp = await startSmtp((smtpPort = await freePort()))));
test.afterAll(() => smtp.stop());
const site = ownSite(() => ({ SMTP_URL: `smtp://127.0.0.1:${smtpPort}` }));
test.beforeAll(() => site.importCsv('spaces.csv', SHEET));
// A tenant on the other side of the world still chooses New York's times.
test.use({ viewport: PHONE, timezoneId: 'Asia/Tokyo' });
test.describe.configure({ mode: 'serial' });

const press = (scope, name) => scope.getByRole('button', { name }).click();
const urlOf = async (words) => (await site.listings(`q=${words}`)).listings[0].url;

async function mailAbout(subject) {
  const find = () => smtp.inbox.findLast((mail) => subject.test(mail.subject));
  await expect.poll(find).toBeDefined();
  return find();
}

test('a tour request goes from a search to the dashboard, and is answered and forwarded', async ({ page }) => {
  const isLive = page.waitForResponse('**/api/presence');
  await page.goto(`${site.url}/?utm_source=newsletter`, { referer: 'http://news.localhost:1/' });
  await isLive;
  await page.getByRole('searchbox').fill('brooklyn');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Spaces in Brooklyn' })).toBeVisible();
  await cards(page).getByRole('link', { name: '20 Jay St, Unit 210', exact: true }).click();
  await press(page, 'Request a tour');
  const panel = page.getByRole('dialog');
  await panel.getByLabel('First choice: day').selectOption({ index: 2 });
  await panel.getByLabel('Name').fill('Test Tenant');
  await panel.getByLabel('Email').fill('tenant@example.com');
  await panel.getByLabel('I consent').check();
  await expectSound(page);
  await press(panel, 'Request Tour');
  await expect(toast(page, 'Please choose a day and a time')).toBeVisible();
  await panel.getByLabel('First choice: time').selectOption('2:30 PM');
  await press(panel, 'Request Tour');
  await expect(toast(page, 'Tour requested')).toBeVisible();

  await signIn(page, site);
  await expect(page.getByRole('heading', { name: '1 of 1 visit that searched' })).toBeVisible();
  await page.getByRole('link', { name: /^New leads.* 1$/ }).click();
  await page.getByRole('link', { name: 'Test Tenant', exact: true }).click();
  for (const text of ['at 2:30 PM', '/?utm_source=newsletter', 'http://news.localhost:1/'])
    await expect(page.getByRole('main')).toContainText(text);

  const colleague = await page.context().newPage();
  await colleague.goto(page.url());
  await colleague.getByLabel('Your answer').fill('A second answer');

  await page.getByLabel('Your answer').fill('See you at 2:30.');
  await press(page, 'Send answer');
  await expect(page.getByRole('button', { name: 'Contacted', pressed: true })).toBeVisible();
  await site.sql(`update jobs set run_at = now() where key like 'new-messages:%'`);
  await site.runJobs();
  expect((await mailAbout(/^New message about 20 Jay St/)).text).toContain('See you at 2:30.');
  await press(page, 'Forward to this contact');
  await expect(page.getByRole('list', { name: 'History' })).toContainText('forwarded it to owner@example.com');
  await expect.poll(() => smtp.inbox.flatMap((mail) => mail.recipients)).toContain('owner@example.com');
  await expectSound(page);

  await press(colleague, 'Send answer');
  await expect(colleague.getByText('Someone else changed this')).toBeVisible();
  await expect(colleague.getByLabel('Your answer')).toHaveValue('A second answer');

  await page.goto(`${site.url}/admin/inquiries?kind=tour&status=contacted`);
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Export CSV' }).click();
  expect(fs.readFileSync(await (await download).path(), 'utf8')).toMatch(/tour,Test Tenant.*contacted.*T14:30/);
});

test('a report changes nothing until the operator presses once', async ({ page }) => {
  const url = await urlOf('67 West St');
  await visit(page, url);
  await press(page, 'Report as gone');
  await page.getByLabel('How do you know?').fill('A tenant has moved in');
  await press(page, 'Send Report');
  await mailAbout(/67 West St, Unit 401 is gone/);
  await page.reload();
  await expect(page.getByText('Availability not confirmed yet')).toBeVisible();

  await signIn(page, site);
  await page.getByRole('link', { name: /^Listings reported gone/ }).click();
  await expect(page.getByText('A tenant has moved in')).toBeVisible();
  await press(page, 'Mark leased');
  await expect(page.getByText('Nothing to check here')).toBeVisible();
  await page.goto(url);
  await expect(page.getByText('This space has been leased')).toBeVisible();
});

test('a contact answers the monthly mail, with or without script, and stops it', async ({ page, browser }) => {
  await signIn(page, site);
  await page.waitForURL('**/dashboard');
  await page.goto(`${site.url}/admin/confirmations?list=all`);
  await page.getByLabel('Source', { exact: true }).selectOption({ index: 1 });
  await press(page, 'Search');
  page.once('dialog', (dialog) => dialog.accept());
  await press(page, 'Turn on the monthly mail');
  await expect(page.getByText('Monthly mail to contacts: on')).toBeVisible();
  await site.runJobs();
  const [link, stopLink] = (await mailAbout(/^Are your 2 spaces/)).text.match(/http\S+/g);

  await page.context().clearCookies();
  expect((await page.goto(link)).headers()['cache-control']).toContain('no-store');
  await expect(page.getByRole('listitem').filter({ hasText: 'Unit 210' })).toContainText('Views1Saves0Inquiries1');
  await press(page, /^Still available.*Unit 210/);
  await expect(page.getByText('Confirmed. Thank you.')).toBeVisible();
  await expectSound(page);
  await page.goto(await urlOf('20 Jay St 210'));
  await expect(page.getByText(/Last confirmed .* by the listing’s contact/)).toBeVisible();

  const plain = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
  await plain.goto(link);
  await press(plain, /^Leased.*Unit 310/);
  await expect(plain.getByRole('button', { name: /^Undo/ })).toBeVisible();
  expect((await site.listings('availability=available')).total).toBe(1);

  await plain.goto(stopLink);
  await expect(plain.getByRole('button', { name: 'Stop these mails' })).toBeVisible();
  await fetch(stopLink, { method: 'POST', body: 'List-Unsubscribe=One-Click' });
  await plain.reload();
  await expect(plain.getByText('We no longer mail you')).toBeVisible();
  await plain.goto(`${link}x`);
  await expect(plain.getByRole('heading', { level: 1 })).toHaveText('This link no longer works');
  await plain.context().close();
});

test('a question about an unknown fact outlasts a reload, and goes only with its own space', async ({ page }) => {
  await site.importCsv(
    'more.csv',
    'Address,Area,Description\n55 Bogart St,Bushwick,14 ft ceilings',
    '--source',
    'more',
  );
  const facts = page.locator('#working-here');
  await visit(page, await urlOf('Bogart'));
  await expect(facts).toContainText('14 ft “14 ft ceilings”');
  for (const topic of ['Power', 'Noise']) {
    await press(facts, `Ask: ${topic}`);
    await expect(facts.getByRole('button', { name: `Added: ${topic}`, pressed: true })).toBeVisible();
  }

  const panel = page.getByRole('dialog');
  await visit(page, await urlOf('210'));
  await press(facts, 'your inquiry');
  await expect(panel.getByLabel('Move timing')).toBeVisible();
  await expect(panel.getByText('Your questions')).toBeHidden();

  await visit(page, await urlOf('Bogart'));
  await press(facts, 'your inquiry');
  await press(panel, 'Remove the question: What are the rules on noise?');
  await expect(panel.getByRole('list', { name: 'Your questions' }).getByRole('listitem')).toHaveText([/How many amps/]);
  await panel.getByLabel('Name').fill('Asking Tenant');
  await panel.getByLabel('Email').fill('asking@example.com');
  await panel.getByLabel('Move timing').selectOption('ASAP');
  await panel.getByLabel('Intended use').selectOption('Office');
  await panel.getByLabel('I consent').check();
  await press(panel, 'Submit Inquiry');
  await expect(facts.getByRole('button', { name: 'Ask: Power', pressed: false })).toBeVisible();
  const { text } = await mailAbout(/^Inquiry from Asking Tenant/);
  expect(text).toContain('How many amps');
  expect(text).not.toContain('noise');
});
