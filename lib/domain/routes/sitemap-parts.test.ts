import { sitemapCount, sitemapSlice } from './sitemap-parts';

test('splits after 50,000 URLs', () => {
  expect([0, 50_000, 50_001].map(sitemapCount)).toEqual([1, 1, 2]);
});

test('the parts hold every listing once, after the other pages', () => {
  expect([1, 2, 3].map((part) => sitemapSlice(part, 40))).toEqual([
    { skip: 0, take: 49_960 },
    { skip: 49_960, take: 50_000 },
    { skip: 99_960, take: 50_000 },
  ]);
});

test('other pages that overflow the first part push the listings along', () => {
  expect([1, 2, 3].map((part) => sitemapSlice(part, 50_040))).toEqual([
    { skip: 0, take: 0 },
    { skip: 0, take: 49_960 },
    { skip: 49_960, take: 50_000 },
  ]);
});
