import { longestArticle } from './support/kinds-of-page';
import { scriptBytes } from './support/script-bytes';
import { expect, test, visit } from './support/test';

const BUDGET_BYTES = 171_000;

test('no page that tenants land on loads over 171 kB of gzipped script', async ({ context, sample }) => {
  const [listing] = (await sample.listings()).listings;
  const article = await longestArticle(sample);
  for (const path of ['/', '/?type=loft', '/neighborhoods/dumbo', '/boroughs/brooklyn', listing.url, article]) {
    const bytes = await scriptBytes(await context.newPage(), (page) => visit(page, path));
    console.log(`${path}: ${(bytes / 1000).toFixed(1)} kB`);
    expect(bytes, path).toBeGreaterThan(BUDGET_BYTES / 2);
    expect(bytes, path).toBeLessThanOrEqual(BUDGET_BYTES);
  }
});

// One :has() rule with an unnamed subject, anywhere in the styles, is enough to undo this.
test('a change to one corner of a page restyles only that corner', async ({ page, browser }) => {
  await visit(page, '/?type=loft');
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await page.evaluate(() => {
    const corner = document.querySelector('.dock');
    corner.prepend(corner.firstElementChild.cloneNode(true), document.createElement('img'));
    corner.getBoundingClientRect();
  });
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const restyled = traceEvents.filter(({ name }) => name === 'UpdateLayoutTree').map(({ args }) => args.elementCount);
  expect(Math.max(...restyled)).toBeGreaterThan(0);
  expect(Math.max(...restyled)).toBeLessThan(500);
});
