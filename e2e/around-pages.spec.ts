import { expect, PHONE, test, visit } from './support/test';

const background = (page) => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
const isScrollLocked = (page) => page.evaluate(() => getComputedStyle(document.body).overflow === 'hidden');

test('the chosen theme applies before any script file has loaded', async ({ page }) => {
  await visit(page, '/about-us');
  const light = await background(page);
  await page.getByRole('button', { name: 'Toggle light or dark theme' }).click();
  const dark = await background(page);
  expect(dark).not.toBe(light);
  await page.route('**/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await page.reload();
  expect(await background(page)).toBe(dark);
});

test('desktop menus lead to sections and neighborhoods', async ({ page }) => {
  await visit(page, '/about-us');
  const menus = page.getByRole('navigation', { name: 'Main' });
  await menus.getByRole('button', { name: 'Spaces' }).click();
  await menus.getByRole('link', { name: /^Coming Soon/ }).click();
  await expect(page.locator('#coming-soon-title')).toBeInViewport();
  await expect(menus.getByRole('link', { name: /^Coming Soon/ })).toBeHidden();

  await page.getByRole('link', { name: 'Scroll to filters' }).click();
  await expect(page.getByRole('searchbox')).toBeInViewport();

  await menus.getByRole('button', { name: 'Neighborhoods' }).click();
  await expect(menus.locator('a[href^="/neighborhoods/"]:visible')).toHaveCount(30);
});

test('on a phone, the menu and Quick Navigation lock scrolling and close on Escape', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await visit(page, '/');
  for (const name of ['Menu', 'Quick Navigation']) {
    const opener = page.getByRole('button', { name, exact: true });
    await opener.click();
    await expect(page.getByRole('dialog', { name })).toBeVisible();
    await expect.poll(() => isScrollLocked(page)).toBe(true);
    await page.keyboard.press('Escape');
    await expect(opener).toBeFocused();
    await expect.poll(() => isScrollLocked(page)).toBe(false);
  }
});

test('Quick Navigation scrolls to a section, closes, and marks the one in view', async ({ page }) => {
  await visit(page, '/');
  const open = () => page.getByRole('button', { name: 'Quick Navigation' }).click();
  const panel = page.getByRole('dialog');
  await open();
  await expect(panel.locator('[aria-current]')).toContainText('Home');
  await panel.getByRole('button', { name: 'More under Spaces' }).click();
  await panel.getByRole('link', { name: 'Available Now' }).click();
  await expect(panel).toBeHidden();
  await expect(page.locator('#available-title')).toBeInViewport();
  await expect(page).toHaveURL('/');
  await open();
  await expect(panel.locator('[aria-current]')).toHaveText('Available Now');
});

test('the floating controls cover neither content nor each other', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await visit(page, '/');
  await page.mouse.wheel(0, 900);
  const controls = page.getByRole('complementary', { name: 'Tools' }).locator('> :visible');
  await expect(controls).toHaveCount(5);
  const boxes = await Promise.all(
    [...(await controls.all()), page.locator('#properties')].map((element) => element.boundingBox()),
  );
  const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  expect(boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other)))).toEqual([]);
});

test('the second host has the second brand, and canonical links name the first', async ({ page, sample }) => {
  await page.goto(`${sample.url.replace('localhost', 'offices.localhost')}/neighborhoods/soho`);
  await expect(page.getByRole('banner')).toContainText('New York Office Space');
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', `${sample.url}/neighborhoods/soho`);
  await page.goto('/neighborhoods/soho');
  await expect(page.getByRole('banner')).toContainText('NYC Creative Lofts');
});

test('the chatbot greets, answers, searches and captures what it cannot answer', async ({ page, sample }) => {
  await visit(page, '/');
  await page.getByRole('button', { name: 'Chat' }).click();
  const last = page.getByRole('log').locator('> :last-child');
  await expect(last).toHaveText(
    "Hi! I'm here to help answer your questions about space search. What would you like to know?",
  );

  for (const [message, reply] of [
    ['hello', 'Hello! How can I help you today?'],
    ['whats a los factor', /rentable/],
    ['Do you know who won the pennant?', /filters/],
    ['loft in bushwick under $3,000', /^I found \d+ available spaces for Bushwick/],
  ]) {
    await page.getByLabel('Your message').fill(message);
    await page.keyboard.press('Enter');
    await expect(last).toContainText(reply);
  }
  await expect(last.locator('a[href^="/listings/"]')).toHaveCount(3);
  await last.getByRole('link', { name: /^See all/ }).click();
  await expect(page).toHaveURL('/neighborhoods/bushwick?maxPrice=3000&type=loft&availability=available');
  expect(await sample.sql('select question, user_context from unknown_questions')).toEqual([
    { question: 'Do you know who won the pennant?', user_context: 'chatbot_interaction' },
  ]);

  await page.getByRole('button', { name: 'Chat' }).click();
  await page.getByLabel('Your message').fill('what about Gowanus?');
  await page.keyboard.press('Enter');
  await expect(last).toContainText(/for Gowanus.*\$3,000/);
  await page.getByRole('button', { name: 'Pass my question on' }).click();
  await expect(page.getByLabel('How can we help?')).toHaveValue('Do you know who won the pennant?');
});

test('going back closes a panel, and focus in the header does not scroll the page', async ({ page }) => {
  await visit(page, '/about-us');
  await page.getByRole('contentinfo').getByRole('link', { name: 'Search spaces' }).click();
  await expect(page).toHaveURL('/');
  await page.evaluate(() => scrollTo(0, 2000));
  await page.getByRole('button', { name: 'Connect With Our Team' }).focus();
  await page.keyboard.press('Shift+Tab');
  expect(await page.evaluate(() => scrollY)).toBe(2000);

  await page.getByRole('button', { name: 'My List' }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
});
