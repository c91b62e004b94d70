import sharp from 'sharp';
import { violationsOn } from './support/axe';
import { freePort } from './support/loopback';
import { startSmtp } from './support/smtp';
import { expect, ownSite, signIn, test, toast, visit } from './support/test';

let smtp;
let port;
test.beforeAll(async () => {
  port = await freePort();
  smtp = await startSmtp(port);
});
test.afterAll(() => smtp.stop());
const site = ownSite(() => ({ SMTP_URL: `smtp://127.0.0.1:${port}` }));

const statusOf = async (path) => (await fetch(site.url + path)).status;
const sitemap = async () => (await fetch(`${site.url}/sitemap.xml`)).text();
const dataOf = async (page, type) =>
  (await page.locator('script[type="application/ld+json"]').allTextContents())
    .map((text) => JSON.parse(text))
    .find((data) => data['@type'] === type);

async function openAdmin(page, path) {
  await signIn(page, site);
  await page.waitForURL((url) => !url.pathname.includes('sign-in'));
  await page.goto(site.url + path);
}

test('an artist sends a profile, which is public only once it is approved', async ({ page }) => {
  const name = 'Tide <b>& Line</b>';
  const path = '/artists/tide-b-line-b';
  const buffer = await sharp({ create: { width: 600, height: 400, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer();
  await visit(page, `${site.url}/artists/submit`);
  await page.getByLabel('Artist or studio name').fill(name);
  await page.getByLabel('Discipline').selectOption('Ceramics');
  await page.getByLabel('Neighborhood', { exact: true }).selectOption('Gowanus');
  await page.getByLabel('About the work').fill('Stoneware bottles, thrown and fired beside the canal.');
  await page.getByLabel('Add pictures').setInputFiles({ name: 'pot.jpg', mimeType: 'image/jpeg', buffer });
  await page.getByLabel('Caption of picture 1').fill('Bottle, stoneware');
  await page.getByLabel('Email', { exact: true }).fill('potter@example.com');
  await page.getByRole('contentinfo').getByRole('link', { name: 'Privacy' }).click();
  await page.waitForURL(/privacy/);
  await visit(page, `${site.url}/artists/submit`);
  await expect(page.getByLabel('Caption of picture 1')).toHaveValue('Bottle, stoneware');
  await page.getByRole('button', { name: 'Send for review' }).click();
  await expect(page.getByLabel('This work is mine')).toBeFocused();
  await page.getByLabel('This work is mine').check();
  await page.getByRole('button', { name: 'Send for review' }).click();
  await expect(page.getByRole('heading', { name: 'We have your profile' })).toBeVisible();
  await expect
    .poll(() => smtp.inbox.map(({ subject }) => subject).sort())
    .toEqual([`Artist profile to review: ${name}`, 'We received your artist profile']);
  expect(await statusOf(path)).toBe(404);
  expect(await (await fetch(`${site.url}/artists`)).text()).not.toContain('Stoneware');

  await openAdmin(page, '/admin/artists');
  await page.getByRole('link', { name }).click();
  const held = page.getByRole('img', { name: 'picture 1' });
  await expect(held).toHaveJSProperty('naturalWidth', 600);
  expect(await statusOf(await held.getAttribute('src'))).toBe(401);
  expect(await violationsOn(page)).toEqual([]);
  await page.getByLabel('Caption of picture 1').fill('Bottle');
  await page.getByLabel('Note for the mail').fill('Welcome aboard');
  await page.getByRole('button', { name: 'Save changes' }).click();
  await expect(toast(page, 'Saved the profile')).toBeVisible();
  await expect(page.locator('[name=version]').last()).toHaveValue('2');
  await page.getByRole('button', { name: 'Approve' }).click();
  await expect(toast(page, 'Published the profile')).toBeVisible();
  const review = page.url();

  await page.goto(`${site.url}/artists?discipline=ceramics&neighborhood=gowanus`);
  await page.getByRole('link', { name }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  await expect(page.getByRole('img', { name: 'Work 1 of 1' })).not.toHaveJSProperty('naturalWidth', 0);
  expect(await dataOf(page, 'Person')).toMatchObject({ name, url: site.url + path });
  expect(await (await fetch(site.url + path)).text()).not.toContain('potter@');
  expect(await sitemap()).toContain(path);
  await site.runJobs();
  await expect.poll(() => smtp.inbox[2]?.text).toContain(site.url + path);
  expect(smtp.inbox[2].text).toContain('Welcome aboard');

  await page.goto(review);
  await page.getByRole('button', { name: 'Unpublish' }).click();
  await expect(toast(page, 'Unpublished the profile')).toBeVisible();
  expect(await statusOf(path)).toBe(404);
});

test('a reader takes a quiz, and finds their progress on coming back', async ({ page }) => {
  await visit(page, '/courses/office-rent-math');
  expect(await dataOf(page, 'Course')).toMatchObject({ name: 'The math of office rent', isAccessibleForFree: true });
  await page.getByLabel('I have finished lesson 1').check();
  for (const choice of ['$6,000', '1,726 sq ft', 'More than $50', 'Nothing', 'Nothing about the trend'])
    await page.getByLabel(choice, { exact: true }).check();
  await page.getByRole('button', { name: 'Check my answers' }).dblclick();
  await expect(page.getByText('You got 4 of 5 right')).toBeVisible();
  await expect(page.getByText('Not quite. The answer is “2,000 sq ft”. Divide by one minus')).toBeVisible();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);

  await visit(page, '/courses');
  await expect(page.getByRole('listitem').filter({ hasText: 'The math of office rent' })).toContainText(
    '1 of 5 doneQuiz: 4 of 5',
  );
  await page.getByRole('link', { name: 'The math of office rent' }).click();
  await expect(page.getByRole('link', { name: 'Continue' })).toHaveAttribute('href', '#lesson-escalation');
  await page.getByRole('button', { name: 'Start over' }).click();
  await expect(page.getByLabel('I have finished lesson 1')).not.toBeChecked();
});

test('an admin edits a course, and cannot overwrite a colleague’s edit', async ({ page }) => {
  const path = '/courses/set-up-a-studio';
  expect(await sitemap()).toContain(path);
  await openAdmin(page, '/admin/courses');
  await page.getByRole('link', { name: 'Set up a studio or workshop' }).click();
  await page.getByRole('button', { name: 'Add a lesson' }).click();
  const lesson = page.getByRole('group', { name: 'lesson 6' });
  await lesson.getByLabel('Lesson title').fill('Open your doors');
  await page.getByRole('button', { name: 'Save course' }).click();
  await expect(page.getByText('Lesson 6 has no text')).toBeInViewport();
  await lesson.getByLabel('Text').fill('## Invite the **neighbors**');
  await lesson.getByRole('button', { name: 'Move lesson 6 up' }).click();
  await page.getByRole('button', { name: 'Save course' }).click();
  await expect(toast(page, 'Saved the course')).toBeVisible();
  expect(await (await fetch(site.url + path)).text()).toMatch(
    /Open your doors<\/h2>.*<h3[^>]*>Invite the <strong>.*Fit out and move in<\/h2>/s,
  );

  await expect(page.locator('[name=version]').last()).toHaveValue('2');
  await site.sql(`update courses set summary = 'Theirs' where id = 'set-up-a-studio'`);
  await page.getByLabel('Summary').fill('Mine');
  await page.getByRole('button', { name: 'Save course' }).click();
  await expect(page.getByText('Someone else changed this')).toBeInViewport();
  await expect(page.getByLabel('Summary')).toHaveValue('Mine');
});

test('a page past the end of any list redirects to its last page, with its filters', async ({ request }) => {
  const lists = ['/blog?tag=costs', '/smart-tips?', '/artists?', '/buildings?borough=brooklyn', '/dob-permits?', '/?'];
  for (const list of lists) {
    const response = await request.get(`${list}&page=999`, { maxRedirects: 0 });
    const [last] = (response.headers().location ?? '').split('#');
    expect([response.status(), last]).toEqual([307, expect.stringContaining(list.replace(/\?$/, ''))]);
    const page = await request.get(last, { maxRedirects: 0 });
    expect([last, page.status(), (await page.text()).includes('rel="next"')]).toEqual([last, 200, false]);
  }
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the directory filters, and a quiz shows its answers', async ({ page }) => {
    await page.goto('/artists');
    await page.getByLabel('Discipline').selectOption('Painting');
    await page.getByLabel('Neighborhood', { exact: true }).selectOption('Bushwick');
    await page.getByLabel('Artists', { exact: true }).getByRole('button', { name: 'Search' }).click();
    await expect(page.locator('#results h3')).toHaveText(['Sixteen Panes Studio']);

    await page.goto('/courses/office-rent-math');
    const answer = page.locator('#quiz details').first();
    await answer.locator('summary').click();
    expect(await answer.innerText()).toContain('The answer is “$6,000”');
  });
});
