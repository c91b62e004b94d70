import { freePort } from './support/loopback';
import { ADMIN } from './support/site';
import { startSmtp } from './support/smtp';
import { expect, ownSite, signIn, test, toast, visit } from './support/test';

let smtp, smtpPort;
test.beforeAll(async () => {
  smtpPort = await freePort();
  smtp = await startSmtp(smtpPort);
});
test.afterAll(() => smtp.stop());
const site = ownSite(() => ({ SMTP_URL: `smtp://127.0.0.1:${smtpPort}` }));
test.beforeAll(() =>
  site.importCsv('spaces.csv', 'Address,Area,Rent,Size,Status\n1 Cheap St,DUMBO,200,5000,Available'),
);

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const mailsTo = (address) => smtp.inbox.filter(({ recipients }) => recipients.includes(address));

async function openDesk(page, path) {
  await signIn(page, site);
  await page.getByRole('button', { name: 'Sign out' }).waitFor();
  await page.goto(`${site.url}/admin/${path}`, { waitUntil: 'networkidle' });
}

test('a new admin chooses a password through a mailed link, and is shut out when removed', async ({
  page,
  browser,
}) => {
  const email = 'colleague@example.com';
  await openDesk(page, 'accounts');
  await page.getByLabel('Their email').fill(email);
  await page.getByLabel('Your password').fill(ADMIN.password);
  await press(page, 'Add admin');
  await expect.poll(() => mailsTo(email)).toHaveLength(1);
  const [link] = /http\S+/.exec(mailsTo(email)[0].text);

  const theirs = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
  // As a mail scanner does.
  await fetch(link);
  await theirs.goto(link);
  for (const input of await theirs.getByLabel('New password').all()) await input.fill('their-own-password');
  await press(theirs, 'Save and sign in');
  await expect(theirs.getByRole('button', { name: 'Sign out' })).toBeVisible();

  page.once('dialog', (dialog) => dialog.accept());
  await press(page, `Remove ${email}`);
  await expect(toast(page, 'no longer an admin')).toBeVisible();
  await theirs.reload();
  await expect(theirs).toHaveURL(/\/admin\/sign-in\?next=%2Fadmin%2Flaunch$/);
  await theirs.context().close();

  await page.goto(`${site.url}/admin/changes?q=colleague`);
  await expect(page.getByRole('row').nth(1)).toContainText(`${email} is no longer an admin.${ADMIN.email}`);
});

test('asking for a reset link reads the same for any address, and mails only an admin', async ({ page }) => {
  for (const email of ['nobody@example.com', ADMIN.email]) {
    await page.goto(`${site.url}/admin/sign-in`);
    await page.getByRole('link', { name: 'Forgot your password?' }).click();
    await page.getByRole('heading', { name: 'Reset your password' }).waitFor();
    await page.getByLabel('Email').fill(email);
    await press(page, 'Send the link');
    await expect(page.getByRole('status')).toContainText('If that is an admin’s address, a link is on its way.');
  }
  await expect.poll(() => mailsTo(ADMIN.email).at(-1)?.text).toContain('/reset-password?token_hash=');
  expect(mailsTo('nobody@example.com')).toEqual([]);
});

test('a setting shows on the site at once, and a second editor is told and keeps their text', async ({
  page,
  context,
}) => {
  await openDesk(page, 'settings?section=brand');
  const second = await context.newPage();
  await second.goto(page.url(), { waitUntil: 'networkidle' });
  await page.getByLabel('Leasing e-mail address').fill('harbor@example.com');
  await press(page, 'Save settings');
  await expect(toast(page, 'Leasing e-mail address is now harbor@example.com')).toBeVisible();
  expect(await (await fetch(`${site.url}/about-us`)).text()).toContain('harbor@example.com');

  await second.getByLabel('Phone number').fill('(212) 555-0199');
  await press(second, 'Save settings');
  await expect(second.getByText('Someone else changed this')).toBeVisible();
  await expect(second.getByLabel('Phone number')).toHaveValue('(212) 555-0199');
});

test('a question that the chatbot could not answer becomes an answer', async ({ page, request }) => {
  const message = 'Is there a rooftop apiary?';
  const ask = async () => (await (await request.post(`${site.url}/api/chat`, { data: { message } })).json()).text;
  await ask();
  await openDesk(page, 'chatbot-faq?view=unanswered');
  await page.getByRole('link', { name: `Answer ${message}` }).click();
  await page.getByLabel('Answer, as one paragraph').fill('Two buildings keep bees.');
  await press(page, 'Save answer');
  await expect(page.getByText('No question is waiting')).toBeVisible();
  expect(await ask()).toBe('Two buildings keep bees.');

  await page.getByRole('textbox', { name: 'Try a question' }).fill('any rooftop apiary?');
  await press(page, 'Ask');
  await expect(page.getByRole('region', { name: 'Try a question' })).toContainText('Two buildings keep bees.');
});

test('a visitor appears online without a reload, and their search is counted', async ({ page, context, request }) => {
  await page.clock.install();
  await openDesk(page, 'online');
  const visitor = await context.newPage();
  await visit(visitor, site.url);
  const tracked = visitor.waitForResponse('**/api/track/search');
  await visitor.getByRole('searchbox').fill('studio in Bushwick');
  await visitor.keyboard.press('Enter');
  await tracked;
  await request.post(`${site.url}/api/presence`, { data: { userId: crypto.randomUUID(), page: '/private/a-token' } });
  await page.clock.fastForward(5_000);
  await expect(page.getByRole('row', { name: 'A private link' })).toBeVisible();
  expect(JSON.stringify(await site.sql('select page from presence'))).not.toContain('a-token');

  await page.goto(`${site.url}/admin/search-analytics`);
  await expect(page.getByRole('group', { name: 'Table: Searches with no result' })).toContainText('studio in bushwick');
});

test('the testing page checks each service, sends mail and points at a doubtful listing', async ({ page }) => {
  await openDesk(page, 'testing');
  await press(page, 'Check everything');
  for (const name of ['database', 'storage', 'mail']) await expect(page.locator(`#${name}`)).toContainText('Working');
  for (const name of ['stripe', 'sheets', 'model']) await expect(page.locator(`#${name}`)).toContainText('Not set up');
  await press(page, 'Send me a test mail');
  await expect.poll(() => mailsTo(ADMIN.email).at(-1)?.subject).toMatch(/^Test mail/);
  await page.getByLabel('A search, in words').fill('DUMBO over 4,000 sq ft');
  await press(page, 'Send a trial alert');
  await expect.poll(() => mailsTo(ADMIN.email).at(-1)?.text).toContain('1 Cheap St');
  await expect(page.locator('#data').getByRole('link', { name: '1 Cheap St' })).toHaveAttribute(
    'href',
    /^\/admin\/listing-management\/[\w-]{36}$/,
  );
});
