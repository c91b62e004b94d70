import { openFromMenu } from './support/admin-menu';
import { freePort } from './support/loopback';
import { startSmtp } from './support/smtp';
import { cards, expect, ownSite, PHONE, signIn, test, toast, visit } from './support/test';

let smtp;
let smtpPort;
test.beforeAll(async () => (smtp = await startSmtp((smtpPort = await freePort()))));
test.afterAll(() => smtp.stop());
const site = ownSite(() => ({ SAMPLE_DATA: '1', SMTP_URL: `smtp://127.0.0.1:${smtpPort}` }), { embedded: true });
test.use({ viewport: PHONE });

test("from a landlord's sheet to an inquiry that the admin reads", async ({ page }) => {
  await visit(page, site.url);
  await expect(page.getByRole('complementary', { name: 'Sample data' })).toBeVisible();

  const report = await site.cli('import', 'e2e/fixtures/landlord.csv', '--map', 'rent=Asking', '--map', 'rentUnit=Per');
  expect(report).toContain('The sample data was cleared');
  expect(report).toContain('added 8, changed 0, unchanged 0, withdrawn 0, skipped 2');

  await visit(page, site.url);
  await expect(page.getByText('8 spaces found')).toBeVisible();
  await expect(page.getByText('Sample data.')).toBeHidden();

  await page.getByRole('link', { name: 'Filters', exact: true }).click();
  await page.getByRole('checkbox', { name: 'Brooklyn', exact: true }).check();
  await page.getByLabel('Max $ a month').fill('5000');
  await page.getByRole('button', { name: 'Show 3 spaces' }).click();
  await expect(page.getByRole('heading', { name: 'Spaces in Brooklyn' })).toBeVisible();
  await expect(page).toHaveURL(`${site.url}/?borough=brooklyn&maxPrice=5000`);
  await expect(page.getByText('3 spaces found')).toBeVisible();

  await cards(page).filter({ hasText: '67 West St' }).getByRole('button', { name: 'Add to List' }).click();
  await expect(toast(page, 'Added to your list')).toBeVisible();
  await cards(page).getByRole('link', { name: '20 Jay St, Unit 210', exact: true }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('20 Jay St, Unit 210');
  await expect(page.getByText('1,000 sq ft · $54/sq ft/yr')).toBeVisible();
  await page
    .getByRole('group', { name: 'Contact about 20 Jay St, Unit 210' })
    .getByRole('button', { name: 'Add' })
    .click();

  await page.getByRole('button', { name: 'My List (2)' }).click();
  const panel = page.getByRole('dialog');
  await expect(panel.getByText('$3,900/mo')).toBeVisible();
  await panel.getByRole('button', { name: 'Proceed to Inquiry' }).click();
  await panel.getByLabel('Name').fill('Test Tenant');
  await panel.getByLabel('Email').fill('tenant@example.com');
  await panel.getByLabel('Phone').fill('718 555 0142');
  await panel.getByLabel('Move timing').selectOption('1-2 Months');
  await panel.getByLabel('Intended use').selectOption('Creative Studio');
  await panel.getByLabel('Notes').fill('Is there a <b>sink</b>?');
  await panel.getByLabel('I consent').check();
  await panel.getByRole('button', { name: 'Submit Inquiry' }).dblclick();
  await expect(toast(page, "Inquiry submitted successfully! We'll be in touch soon.")).toBeVisible();
  await expect(panel).toBeHidden();
  await expect(page.getByRole('button', { name: 'My List', exact: true })).toBeVisible();

  await expect
    .poll(() => smtp.inbox.flatMap((mail) => mail.recipients).sort())
    .toEqual(['leasing@example.com', 'tenant@example.com']);

  await page.goto(`${site.url}/admin/inquiries`);
  await expect(page).toHaveURL(`${site.url}/admin/sign-in?next=%2Fadmin%2Finquiries`);
  await signIn(page, site);
  await page.getByRole('button', { name: 'Menu' }).click();
  await openFromMenu(page, 'Leads');
  await expect(page.getByRole('row')).toHaveCount(2);
  await page.getByRole('link', { name: 'Test Tenant', exact: true }).click();
  const inquiry = page.getByRole('article');
  for (const text of [
    '718 555 0142',
    'Is there a <b>sink</b>?',
    '20 Jay St, Unit 210',
    '$4,500/mo',
    '67 West St, Unit 401',
    '$3,300/mo',
  ]) {
    await expect(inquiry).toContainText(text);
  }
});
