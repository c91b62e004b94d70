import { signInAsLandlord } from './support/landlord';
import { expect, ownSite, PHONE, signIn, test } from './support/test';

const site = ownSite();

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const rents = async () => (await site.sql('select rent from listings where not is_sample')).map(({ rent }) => rent);

async function preview(page, rent) {
  const buffer = Buffer.from(`Address,Area,Rent\n20 Jay St #210,DUMBO,${rent}`);
  await page.goto(`${site.url}/landlord/sheets`);
  await page.getByLabel('CSV or .xlsx file').setInputFiles({ name: 'spaces.csv', mimeType: 'text/csv', buffer });
  await press(page, 'Choose columns');
  await expect(page.getByLabel('Source name')).toHaveValue('spaces.csv');
  await press(page, 'Preview changes');
}

test('on a phone, a landlord’s next file clashes with their edit, and is on the site once the desk approves', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await signInAsLandlord(page, site, { isReviewed: false });
  await preview(page, 4000);
  await press(page, 'Apply import');
  await expect(page.getByText('Applied: 1 added.')).toBeVisible();

  await site.sql('update landlords set is_reviewed = true');
  await site.sql(
    `select override_listings(array(select id from listings), '{"monthly_rent": 4200}', member => user_id) from landlord_members`,
  );
  await preview(page, 4500);
  await expect(page.getByLabel('Keep your edit $4,200')).toBeChecked();
  await page.getByLabel('Use the sheet’s $4,500').check();
  await press(page, 'Send for review');
  await expect(page.getByText('The desk has this sheet for review')).toBeVisible();
  expect(await rents()).toEqual([4200]);

  await page.context().clearCookies();
  await signIn(page, site);
  await page.waitForURL((url) => !url.pathname.includes('sign-in'));
  await page.goto(`${site.url}/admin/reviews`);
  await page.getByRole('link', { name: 'Review spaces.csv' }).click();
  await press(page, 'Approve and apply');
  await expect(page.getByText('Applied: 1 changed.')).toBeVisible();
  expect(await rents()).toEqual([4500]);
});
