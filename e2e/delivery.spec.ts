import { cards, expect, PHONE, test, visit } from './support/test';

test('pages, scripts and styles are sent as Brotli, as gzip or plain, with the same content', async ({ request }) => {
  const html = await (await request.get('/')).text();
  const files = [/"(\/_next[^"]+\.css)"/, /<script src="([^"]+)"/].map((pattern) => pattern.exec(html)[1]);
  for (const path of ['/terms', ...files]) {
    const replies = [];
    for (const accepted of ['gzip, deflate, br', 'gzip, br;q=0', 'identity'])
      replies.push(await request.get(path, { headers: { 'accept-encoding': accepted } }));
    expect(replies.map((reply) => reply.headers()['content-encoding'])).toEqual(['br', 'gzip', undefined]);
    expect(new Set(await Promise.all(replies.map((reply) => reply.text()))).size).toBe(1);
    expect(replies[0].headers().vary).toMatch(/accept-encoding/i);
  }
});

test('the whole font is fetched only for a character that the small one lacks', async ({ page }) => {
  const fonts = [];
  page.on('request', (request) => request.resourceType() === 'font' && fonts.push(request.url()));
  await visit(page, '/');
  await cards(page).first().locator('h3 a').click();
  await expect(page.getByText('¼ mile')).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  expect(fonts).toEqual([expect.stringContaining('archivo_common')]);
  await page.locator('h1').evaluate((heading) => (heading.textContent = 'Muñoz'));
  await expect.poll(() => fonts.length).toBe(2);
});

test.describe('a long page', () => {
  test.use({ viewport: PHONE });
  const holdLayout = (page) =>
    page.addInitScript(() => addEventListener('DOMContentLoaded', (event) => event.stopImmediatePropagation()));
  const isWhole = (element) => getComputedStyle(element).contentVisibility === 'visible';
  const laidOut = async (page) => ({
    footer: await page.getByRole('contentinfo').evaluate(isWhole),
    lastCard: await cards(page).last().evaluate(isWhole),
  });

  test('lays out its blocks by itself, and at once for a visitor who starts to scroll', async ({ page }) => {
    await visit(page, '/');
    await expect.poll(() => laidOut(page)).toEqual({ footer: true, lastCard: false });

    await holdLayout(page);
    await page.goto('/?type=loft');
    expect(await laidOut(page)).toEqual({ footer: false, lastCard: false });
    await page.mouse.wheel(0, 100);
    await expect.poll(() => laidOut(page)).toEqual({ footer: true, lastCard: false });
  });

  test('opens at its true heights for a hash and after a reload', async ({ page }) => {
    await holdLayout(page);
    await page.goto('/#coming-soon-properties');
    expect(await laidOut(page)).toEqual({ footer: true, lastCard: true });
    await page.goto('/?type=loft');
    await page.reload();
    expect(await laidOut(page)).toEqual({ footer: true, lastCard: true });
  });
});
