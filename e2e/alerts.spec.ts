import fs from 'node:fs';
import { expectAccessible } from './support/axe';
import { freePort } from './support/loopback';
import { startSmtp } from './support/smtp';
import { expect, ownSite, signIn, test, toast, visit } from './support/test';

let smtp;
let smtpPort;
test.beforeAll(async () => (smtp = await startSmtp((smtpPort = await freePort()))));
test.afterAll(() => smtp.stop());
const site = ownSite(() => ({ SMTP_URL: `smtp://127.0.0.1:${smtpPort}` }));
test.use({ viewport: { width: 360, height: 800 }, expectedErrors: /ERR_FAILED.*subscribers\/alert/ });

const SHEET = 'Address,Area,Rent,Size\n20 Jay St #210,DUMBO,4500,1000\n99 Spring St #3,SoHo,4000,900';
const mailsTo = (address) => smtp.inbox.filter(({ recipients }) => recipients.includes(address));
const linkIn = ({ text }, page) => new RegExp(`http\\S+/subscribers/${page}\\?\\S+`).exec(text)[0];
const heading = (page) => page.getByRole('heading', { level: 1 });

async function mailNumber(number, address) {
  await expect.poll(() => mailsTo(address).length).toBe(number);
  return mailsTo(address).at(-1);
}

/** The first run finds the news and the second sends it. */
const deliver = () => site.runJobs().then(site.runJobs);

async function expectUsable(page) {
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}

test('save an alert, confirm it, get one mail of a matching import, and unsubscribe', async ({ page }) => {
  const address = 'tenant@example.com';
  await visit(page, `${site.url}/search?q=dumbo under $5,000`);
  await page.getByRole('link', { name: 'Alert me when one is listed' }).click();
  await expect(page.getByRole('heading', { name: 'DUMBO · Up to $5,000/mo' })).toBeVisible();
  await page.getByLabel('Email').fill('tenant@example');
  await page.getByRole('button', { name: 'Save alert' }).click();
  await expect(page.getByLabel('Email')).toHaveAccessibleDescription('Please enter a valid email address');
  await expect(page.getByLabel('Email')).toBeFocused();
  await expect(page.getByLabel('Email')).toHaveValue('tenant@example');
  await page.getByLabel('Email').fill(address);
  await page.route('**/subscribers/alert?*', (route) => route.abort(), { times: 1 });
  await page.getByRole('button', { name: 'Save alert' }).click();
  await expect(page.getByRole('alert').filter({ hasText: 'The site could not be reached' })).toBeFocused();
  await expect(page.getByLabel('Email')).toHaveValue(address);
  await page.getByRole('button', { name: 'Save alert' }).dblclick();
  await expect(page.getByText('Check your inbox')).toBeVisible();
  await expectUsable(page);

  await visit(page, linkIn(await mailNumber(1, address), 'confirm'));
  expect(await site.sql('select confirmed_at from alerts')).toEqual([{ confirmed_at: null }]);
  await page.getByRole('button', { name: 'Confirm' }).click();
  await expect(heading(page)).toHaveText('You are signed up');
  await expectUsable(page);

  for (const name of ['first.csv', 'second.csv']) await site.importCsv(name, SHEET, '--source', name).then(deliver);
  const mail = await mailNumber(2, address);
  expect(mail.subject).toBe('1 new space: DUMBO · Up to $5,000/mo');
  expect(mail.text).toContain((await site.listings('neighborhood=dumbo')).listings[0].url);

  await visit(page, linkIn(mail, 'unsubscribe'));
  await page.getByRole('button', { name: 'Unsubscribe' }).click();
  await expect(heading(page)).toHaveText('You are unsubscribed');
  await site.importCsv('first.csv', `${SHEET}\n55 Washington St #4,DUMBO,3000,700`).then(deliver);
  expect(mailsTo(address)).toHaveLength(2);
});

test('without script: sign up, get the link again, change things, and leave by one click', async ({ browser }) => {
  const address = 'weekly@example.com';
  const page = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
  const send = async (button) => {
    await page.getByLabel('Email').fill(address);
    await page.getByRole('button', { name: button }).click();
  };
  await page.goto(`${site.url}/subscribers`);
  await send('Get the digest');
  await expect(page.getByText('Check your inbox')).toBeVisible();
  await page.goto(linkIn(await mailNumber(1, address), 'confirm'));
  await page.getByRole('button', { name: 'Confirm' }).click();
  await expect(heading(page)).toHaveText('You are signed up');

  await page.goto(`${site.url}/subscribers/manage?token=cut-short`);
  await send('Send my link');
  const mail = await mailNumber(2, address);
  await page.goto(`${site.url}/subscribers`);
  await page.getByLabel('What are you looking for?').fill('lofts in bushwick');
  await page.getByRole('button', { name: 'Continue' }).click();
  await send('Save alert');
  await mailNumber(3, address);

  await site.sql('update subscribers set is_paused = true');
  await page.goto(linkIn(mail, 'manage'));
  await page.getByRole('button', { name: 'Start it again' }).click();
  await expect(page.getByText('Your mail is paused')).toHaveCount(0);
  await page.getByRole('button', { name: 'Confirm Bushwick · Creative Lofts' }).click();
  await page.getByRole('button', { name: 'Remove Weekly digest' }).click();
  await page.getByRole('button', { name: 'At most once a day' }).click();
  await expect(page.getByRole('button', { name: 'At most once a day', pressed: true })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Turn on' })).toBeVisible();

  const oneClick = linkIn(mail, 'unsubscribe').replace('/subscribers/', '/api/');
  await page.goto(oneClick);
  await expect(page.getByRole('button', { name: 'Unsubscribe' })).toBeVisible();
  const body = new URLSearchParams('List-Unsubscribe=One-Click');
  const response = await fetch(oneClick, { method: 'POST', body, redirect: 'manual' });
  expect([response.status, await response.json()]).toEqual([200, { success: true }]);
  await page.reload();
  await expect(heading(page)).toHaveText('You are unsubscribed');
});

test('an admin finds, exports and removes a subscriber', async ({ page }) => {
  await site.sql(`
    with people as (
      insert into subscribers (id, email, inbox_key, brand, confirmed_at)
      select gen_random_uuid(), '=reader' || n || '@example.com', n, 'lofts', now() from generate_series(1, 60) as n
      returning id
    )
    insert into alerts (subscriber_id, is_digest, query, filters, confirmed_at)
    select id, false, 'borough=queens', '{"borough": "Queens"}', now() from people`);
  await signIn(page, site);
  await page.waitForURL((url) => !url.pathname.endsWith('sign-in'));
  await page.goto(`${site.url}/admin/subscribers?page=2`);
  await expect(page.getByRole('link', { name: 'Queens' })).toHaveCount(10);
  await expect(page.getByText('requires your postal address')).toBeVisible();
  await expectUsable(page);

  await page.getByRole('searchbox').fill('READER42');
  await page.getByRole('button', { name: 'Search' }).click();
  await expect(page.getByRole('link', { name: 'Confirmed 1', exact: true })).toBeVisible();
  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Remove =reader42@example.com' }).click();
  await expect(toast(page, 'Removed a subscriber')).toBeVisible();
  await expect(page.getByText('No address matches')).toBeVisible();

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Export' }).click();
  const lines = fs
    .readFileSync(await (await download).path(), 'utf8')
    .trim()
    .split('\r\n');
  expect(lines).toHaveLength(60);
  expect(lines[1]).toMatch(/^"'=reader\d+@example.com",[\d-]{10},no,Queens,/);
});
