import { expectAccessible } from './support/axe';
import { cards, expect, PHONE, test, visit } from './support/test';

const commutes = (page) =>
  cards(page)
    .locator('[data-commute]')
    .evaluateAll((lines) => lines.map((line) => Number(line.dataset.commute)));

async function enterTeam(page, text) {
  await page.getByLabel('Where your team lives').fill(text);
  await page.getByRole('button', { name: 'Show commutes' }).click();
}

test('a team pastes a column on a phone, mends a line, and sorts by commute', async ({ page, context, sample }) => {
  const sent = [];
  context.on('request', (request) => {
    if (!(request.method() === 'POST' && request.url().includes('/team-commute')))
      sent.push(request.url(), request.postData(), request.headers().referer);
  });
  await page.setViewportSize(PHONE);
  await visit(page, '/?type=loft');
  await page.getByRole('link', { name: 'Team commute' }).click();

  await enterTeam(page, 'Home\nMontrose Ave\n23 St\n11385\nAtlantis');
  const report = page.getByRole('alert').filter({ hasText: '1 line could mean more than one place' });
  await expect(report).toContainText('Line 3: 23 StSeveral stations have that name');
  await expect(report).toBeInViewport();
  await expect(page.getByLabel('Where your team lives')).toHaveValue(/Montrose Ave/);
  await expectAccessible(page);

  await page.getByLabel('Where your team lives').fill('Home\nMontrose Ave\nOcean Hill\n11385\nAtlantis\n23 St');
  await page.getByRole('button', { name: 'Go on without counting it' }).click();
  await expect(page.getByText('Sorted by estimated weekday-morning commutes for 3 people')).toBeInViewport();
  await expect(page).toHaveURL(/\/\?type=loft&sort=commute/);
  await expect(page.getByText('Not counted: Atlantis; 23 St.')).toBeVisible();
  await expect(cards(page).first()).toContainText('2 not counted');
  await expect(cards(page).first()).toContainText(/Bushwick|Ridgewood/);
  const first = await commutes(page);

  await page.getByRole('navigation', { name: 'Pages' }).getByRole('link', { name: /2$/ }).click();
  await expect(page.getByRole('link', { name: 'Page 2', exact: true })).toHaveAttribute('aria-current', 'page');
  await expect(page).toHaveURL(/page=2/);
  const both = [...first, ...(await commutes(page))];
  expect(both).toHaveLength(48);
  expect(both).toEqual([...both].sort((a, b) => a - b));
  expect(both[0]).toBeLessThan(both[47]);

  await cards(page).first().getByRole('heading').getByRole('link').click();
  await expect(page.locator('#getting-there')).toContainText(`${both[24]} min average`);
  await expect(page.locator('#getting-there')).toContainText(/Not counted: Atlantis.*Timetables: .*NJ Transit/);

  expect((await context.request.get(page.url())).headers()['cache-control']).toBe('private, no-store');

  const stored = await sample.sql(
    'select e::text from search_events e union all select p::text from presence p union all select c::text from email_clicks c',
  );
  expect(JSON.stringify([sent, stored])).not.toMatch(/montrose|atlantis|ocean.hill|s-L13|\b11385\b/i);
});

test('without JavaScript, a team is entered, shown on a search and a listing, and forgotten', async ({
  browser,
  sample,
}) => {
  const page = await browser.newPage({ javaScriptEnabled: false, baseURL: sample.url });
  await page.goto('/?sort=commute');
  await page.getByRole('link', { name: 'Enter where your team lives' }).click();
  await enterTeam(page, 'Astorya');
  await expect(page.getByText('Did you mean Astoria?')).toBeVisible();
  await enterTeam(page, 'Astoria');
  await expect(cards(page).first()).toContainText('Astoria');

  await cards(page).first().getByRole('heading').getByRole('link').click();
  await expect(page.locator('#getting-there')).toContainText('Estimated team commute');
  await page.getByRole('link', { name: 'Edit team' }).click();
  await expect(page.getByLabel('Where your team lives')).toHaveValue('Astoria');
  await page.getByRole('button', { name: 'Forget this team' }).click();
  await expect(page).toHaveURL(/\/listings\/[\w-]+#getting-there/);
  await expect(page.locator('[data-commute]')).toHaveCount(0);
  expect((await fetch(`${sample.url}/api/listings?sort=commute`)).status).toBe(400);
  await page.close();
});

test('cached pages gain the commutes from a private request, which only a team makes', async ({ page, sample }) => {
  const asked = [];
  page.on('request', (request) => request.url().includes('/api/commutes') && asked.push(request.url()));
  await page.setViewportSize(PHONE);
  await visit(page, '/boroughs/queens');
  await page.getByRole('link', { name: 'Team commute' }).click();
  await enterTeam(page, 'Astoria');
  await expect(page).toHaveURL(/sort=commute/);
  expect(asked).toEqual([]);

  const [{ url }] = (await sample.listings()).listings;
  for (const path of ['/', '/?type=loft', '/neighborhoods/soho', '/buildings/135-plymouth-street-brooklyn', url]) {
    await visit(page, path);
    await expect(cards(page).first()).toContainText('Estimated team commute');
  }
  await expect(page.locator('#getting-there')).toContainText(/min average.*Timetables: .*Edit team/);

  // A team that has lost its stamp is given one.
  await page.context().clearCookies({ name: 'team_stamp' });
  asked.length = 0;
  await visit(page, '/boroughs/queens');
  await expect(page.getByText('Showing estimated weekday-morning commutes for 1 person')).toBeVisible();
  await expect(cards(page).locator('[data-commute]')).toHaveCount(await cards(page).count());
  // Cards that come alive together share a request, which on a slow machine is not all of them.
  expect(asked.length).toBeLessThan(5);
  const before = await commutes(page);

  // The page stays loaded from here on, so what it remembers of the old team must not be shown.
  const changeTeam = async (change) => {
    await page.getByRole('link', { name: 'Edit team' }).click();
    await change();
    await page.waitForURL(/borough=queens/);
    await page.evaluate(() => history.go(-2));
    await page.waitForURL('**/boroughs/queens');
  };
  await changeTeam(() => enterTeam(page, 'Hoboken\nMaplewood'));
  await expect(page.getByText('Showing estimated weekday-morning commutes for 2 people')).toBeVisible();
  await expect.poll(async () => (await commutes(page))[0]).toBeGreaterThan(before[0]);
  await changeTeam(() => page.getByRole('button', { name: 'Forget this team' }).click());
  await expect(cards(page).first()).toBeVisible();
  await expect(page.locator('[data-commute]')).toHaveCount(0);
});
