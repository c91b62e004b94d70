import { violationsOn } from './support/axe';
import { ADMIN_PAGES } from './support/app-routes';
import { kindsOfPage } from './support/kinds-of-page';
import { cards, expect, laidOut, signIn, test, toast, visit } from './support/test';

async function expectFit(page, name) {
  await laidOut(page);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), `${name} scrolls sideways`)
    .toBeLessThanOrEqual(0);
}

// Past the first few, cards and rows only repeat, and take minutes. So do the header and footer, after the first page.
const REPEATS = '.card-grid > :nth-child(n + 5), tbody > :nth-child(n + 7)';
const FRAME = ':is(header, footer, nav):not(main *, [role=dialog] *)';

async function expectSound(page, name, { withFrame = false } = {}) {
  await expectFit(page, name);
  await page.evaluate(
    (selector) => document.querySelectorAll(selector).forEach((repeat) => (repeat.style.display = 'none')),
    withFrame ? REPEATS : `${REPEATS}, ${FRAME}`,
  );
  expect.soft(await violationsOn(page, { rules: { 'target-size': { enabled: true } } }), name).toEqual([]);
}

const NARROWEST = 360;

test.describe.configure({ mode: 'parallel', timeout: 600_000 });

for (const [colorScheme, width] of [
  ['light', NARROWEST],
  ['dark', 1440],
]) {
  test.describe(`${colorScheme}, ${width} px`, () => {
    test.use({ colorScheme, viewport: { width, height: 900 }, expectedErrors: /404.*no-such-page/ });

    test('every kind of page passes axe, fits the screen and logs no error', async ({ page, sample }) => {
      // Pages share their parts, so after the first, each is seen in one of the two themes. All must fit a phone.
      async function sweep(paths) {
        for (const [index, path] of paths.entries()) {
          if (index > 0 && index % 2 !== Number(colorScheme === 'dark')) continue;
          await page.setViewportSize({ width: NARROWEST, height: 900 });
          await page.goto(path);
          await expectFit(page, path);
          await page.setViewportSize({ width, height: 900 });
          await expectSound(page, path, { withFrame: index === 0 });
        }
      }
      await sweep(await kindsOfPage(sample));
      await signIn(page, sample);
      await page.waitForURL((url) => !url.pathname.includes('sign-in'));
      await sweep(ADMIN_PAGES);
    });

    test('so does every panel', async ({ page }) => {
      await visit(page, '/neighborhoods/ridgewood');
      await cards(page).first().getByRole('button', { name: /^Add/ }).click();
      await visit(page, '/about-us');
      const press = (name) => page.getByRole('button', { name }).click();
      for (const names of [
        [/^My List/],
        [/^My List/, 'Proceed to Inquiry'],
        ['Send us a message'],
        ['Chat'],
        ['Quick Navigation'],
        ...(width < 1024 ? [['Menu']] : []),
      ]) {
        for (const name of names) await press(name);
        await expect(page.getByRole('dialog')).toBeVisible();
        await expectSound(page, names.join(' > '), { withFrame: true });
        await page.keyboard.press('Escape');
      }
    });
  });
}

test('the main journey works by keyboard alone', async ({ page }) => {
  const { keyboard } = page;
  async function tabTo(target) {
    await expect(target).toBeVisible();
    for (
      let presses = 0;
      presses < 200 && !(await target.evaluate((element) => element === document.activeElement));
      presses++
    )
      await keyboard.press('Tab');
    await expect(target).toBeFocused();
  }
  async function press(target, key = 'Enter') {
    await tabTo(target);
    await keyboard.press(key);
  }

  await visit(page, '/');
  await press(page.getByRole('link', { name: 'Skip to content' }));
  await tabTo(page.getByRole('searchbox'));
  await keyboard.type('loft in ridgewood\n');
  await expect(page.getByRole('heading', { name: 'Spaces in Ridgewood' })).toBeVisible();
  await press(cards(page).locator('h3 a').first());
  await expect(page.getByRole('heading', { name: 'Price history' })).toBeVisible();
  await press(page.getByRole('button', { name: /^Add/ }).first());
  await press(page.getByRole('button', { name: 'My List (1)' }));
  await press(page.getByRole('button', { name: 'Proceed to Inquiry' }));
  for (const [label, text] of Object.entries({
    Name: 'Key Board',
    Email: 'keys@example.com',
    'Move timing': 'Flex',
    'Intended use': 'Off',
    'I consent': ' ',
  })) {
    await tabTo(page.getByLabel(label));
    await keyboard.type(text);
  }
  await press(page.getByRole('button', { name: 'Submit Inquiry' }));
  await expect(toast(page, 'Inquiry submitted successfully!')).toBeVisible();
});
