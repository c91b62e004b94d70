import { longestArticle } from './support/kinds-of-page';
import { scriptBytes } from './support/script-bytes';
import { expect, test, visit } from './support/test';

const BUDGET_BYTES = 173_000;

test('no page that tenants land on loads over 173 kB of gzipped script', async ({ context, sample }) => {
  const [listing] = (await sample.listings()).listings;
  const article = await longestArticle(sample);
  for (const path of ['/', '/?type=loft', '/neighborhoods/dumbo', '/boroughs/brooklyn', listing.url, article]) {
    const bytes = await scriptBytes(await context.newPage(), (page) => visit(page, path));
    console.log(`${path}: ${(bytes / 1000).toFixed(1)} kB`);
    expect(bytes, path).toBeGreaterThan(BUDGET_BYTES / 2);
    expect(bytes, path).toBeLessThanOrEqual(BUDGET_BYTES);
  }
});
