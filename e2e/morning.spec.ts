import sharp from 'sharp';
import { openFromMenu } from './support/admin-menu';
import { expectSound } from './support/axe';
import { cards, expect, ownSite, PHONE, signIn, test, toast, visit } from './support/test';

// A title, odd headings, mixed units, a mistyped house number, one space twice and a row of totals.
const MESSY_SHEET = `Availabilities for this week,,,,

Property Address,Nabe,Asking,RSF,Avail.
"20 Jay Street, Suite 210",dumbo,$54/sf/yr,"1,200 sf",Now
76 West St #401,Greenpoint,"3,300",800,60 days
20 Jay St,DUMBO,"$5,400",1200,Available
Total,,"$14,100",3200,`;

const site = ownSite();
test.describe.configure({ mode: 'serial' });

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const follow = (page, name) => page.getByRole('link', { name }).first().click();
const field = (page, label) => page.getByLabel(label, { exact: true });

async function photo(name, width) {
  const picture = sharp({ create: { width, height: 40, channels: 3, background: '#a33' } });
  return { name, mimeType: 'image/png', buffer: await picture.png().toBuffer() };
}

let operator;
let visitor;
test.use({ reducedMotion: 'reduce' });
test.beforeEach(async ({ page, browser }) => {
  operator = page;
  visitor = await browser.newPage({ viewport: PHONE });
  await signIn(operator, site);
  await operator.waitForURL((url) => !url.pathname.includes('sign-in'));
});
test.afterEach(() => visitor.close());

test('an operator’s morning needs no command line', async () => {
  test.slow();
  // The empty home page is now cached, so what follows has to expire it.
  await visitor.goto(site.url);
  await expect(cards(visitor)).toHaveCount(0);

  await test.step('imports a messy sheet', async () => {
    await operator.goto(`${site.url}/admin/imports`);
    const sheet = { name: 'week.csv', mimeType: 'text/csv', buffer: Buffer.from(MESSY_SHEET) };
    await operator.getByLabel('CSV or .xlsx file').setInputFiles(sheet);
    await press(operator, 'Choose columns');
    await expect(field(operator, 'Nabe')).toHaveValue('neighborhood');
    await press(operator, 'Preview changes');
    await expect(operator.getByRole('region', { name: 'Added' })).toContainText('$5,400/mo');
    await press(operator, 'Apply import');
    await expect(operator.getByText('Applied: 3 added')).toBeVisible();

    await visitor.reload();
    await expect(cards(visitor)).toHaveCount(3);
  });

  await test.step('fixes a listing, whose old link then shows the fix', async () => {
    const oldLink = await cards(visitor)
      .getByRole('link', { name: '76 West St, Unit 401', exact: true })
      .getAttribute('href');
    await visitor.goto(site.url + oldLink);

    await openFromMenu(operator, 'Listings');
    await operator.getByRole('combobox', { name: 'Status' }).selectOption('Coming Soon');
    await expect(operator.getByRole('link', { name: 'Listed 1' })).toBeVisible();
    await follow(operator, '76 West St, Unit 401');
    await field(operator, 'Address').fill('67 West St');
    await field(operator, 'Rent').fill('$45/sf/yr');
    await operator.getByLabel('Add photos').setInputFiles([await photo('a.png', 60), await photo('b.png', 80)]);
    await operator.getByRole('button', { name: 'Move photo 2 earlier' }).press('Enter');
    await operator.getByLabel('Add a floor plan').setInputFiles(await photo('plan.png', 50));
    await expect(operator.getByLabel('Replace the floor plan')).toBeAttached();
    await press(operator, 'Save');
    await expect(operator.getByText('The sheet says $3,300/mo')).toBeVisible();

    await visit(visitor, site.url + oldLink);
    await expect(visitor).toHaveURL(/67-west-st-401/);
    await expect(visitor.getByRole('main')).toContainText('$3,000');
    await expect(visitor.locator('main img').first()).toHaveAttribute('width', '80');
    await expect(visitor.getByRole('img', { name: /floor plan/i })).toHaveAttribute('width', '50');
  });

  await test.step('answers a lead', async () => {
    await press(visitor, 'Request a tour');
    const panel = visitor.getByRole('dialog');
    await panel.getByLabel('First choice: day').selectOption({ index: 2 });
    await panel.getByLabel('First choice: time').selectOption('2:30 PM');
    await panel.getByLabel('Name').fill('Test Tenant');
    await panel.getByLabel('Email').fill('tenant@example.com');
    await panel.getByLabel('I consent').check();
    await press(panel, 'Request Tour');
    await expect(toast(visitor, 'Tour requested')).toBeVisible();

    await openFromMenu(operator, 'Leads');
    await follow(operator, 'Test Tenant');
    await operator.getByLabel('Your answer').fill('See you at 2:30.');
    await press(operator, 'Send answer');
    await expect(operator.getByRole('button', { name: 'Contacted', pressed: true })).toBeVisible();
    await openFromMenu(operator, 'Outbox');
    await expect(operator.getByRole('main')).toContainText('See you at 2:30.');
  });

  await test.step('approves a submission', async () => {
    await visit(visitor, `${site.url}/advertise`);
    const form = visitor.getByRole('form', { name: 'One space' });
    await form.getByLabel('Street address').fill('55 Bogart St #3');
    await field(form, 'Neighborhood').fill('Bushwick');
    await form.getByLabel('Add photos').setInputFiles(await photo('loft.png', 70));
    await field(form, 'Name').fill('Test Landlord');
    await form.getByLabel('Email').fill('landlord@example.com');
    await form.getByLabel('Role').selectOption('Owner');
    await form.getByLabel('I have the right').check();
    await press(form, 'Submit this space');
    await expect(visitor.getByRole('heading', { name: 'We have it' })).toBeVisible();
    await visitor.goto(site.url);
    await expect(cards(visitor)).toHaveCount(3);

    await openFromMenu(operator, 'Submissions');
    await follow(operator, '55 Bogart St');
    await press(operator, 'Approve and publish');
    await expect(operator.getByRole('heading', { name: /^Approved on/ })).toBeVisible();
    await visitor.reload();
    await expect(cards(visitor).filter({ hasText: '55 Bogart St' }).locator('img').first()).toBeVisible();
  });

  await test.step('features every space at once', async () => {
    await openFromMenu(operator, 'Listings');
    await operator.getByLabel('Select this page').check();
    await operator.getByLabel('What to do').selectOption('Feature');
    await press(operator, 'Apply');
    await expect(toast(operator, 'Featured 4 listings')).toBeVisible();
    await visitor.reload();
    await expect(visitor.getByRole('heading', { name: 'Featured Spaces' })).toBeVisible();
    // Only this one is available and has a photo.
    await expect(cards(visitor).first()).toContainText('55 Bogart St');
    expect((await site.listings()).listings.map(({ featured }) => featured)).toEqual([true, true, true, true]);
  });
});

test('on a phone, the operator merges a duplicate, meets a colleague’s edit, and releases it', async () => {
  await operator.setViewportSize(PHONE);
  await operator.goto(`${site.url}/admin/listing-management/duplicates`);
  await press(operator, /^Keep this one.*Unit 210/);
  await expect(operator.getByText('No suspected duplicates')).toBeVisible();

  await operator.goto(`${site.url}/admin/listing-management?q=jay`);
  await operator.getByLabel('Select this page').check();
  await operator.getByLabel('What to do').selectOption('Mark as pending');
  await expectSound(operator);
  const colleague = await operator.context().newPage();
  await colleague.goto(site.url + (await operator.getByRole('link', { name: /^20 Jay/ }).getAttribute('href')));
  await field(colleague, 'Lease term').fill('3 years');
  await press(operator, 'Apply');
  await expect(toast(operator, 'Marked 20 Jay Street, Unit 210 as Pending Application')).toBeVisible();

  await press(colleague, 'Save');
  await expect(colleague.getByText('Someone else changed this')).toBeVisible();
  await expect(field(colleague, 'Lease term')).toHaveValue('3 years');

  await follow(operator, /^20 Jay/);
  await press(operator, 'Use the sheet’s status');
  await expect(field(operator, 'Status')).toHaveValue('available');
  await expectSound(operator);
  expect((await site.listings('q=jay')).listings).toMatchObject([{ unit: '210', status: 'available' }]);
});
