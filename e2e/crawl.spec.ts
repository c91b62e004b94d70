import { JSDOM } from 'jsdom';
import { expect, test } from './support/test';

/** Fetches and parses a page as a crawler does, with no script run. */
async function crawl(url) {
  const response = await fetch(url, { headers: { 'user-agent': 'a crawler' }, redirect: 'manual' });
  const { window } = new JSDOM(await response.text(), { url });
  const all = (selector) => [...window.document.querySelectorAll(selector)];
  const page = {
    url,
    status: response.status,
    titles: all('head > title').map((title) => title.textContent),
    descriptions: all('head > meta[name=description]').map((meta) => meta.content),
    canonicals: all('head > link[rel=canonical]').map((link) => link.href),
    robots: all('head > meta[name=robots]')
      .map((meta) => meta.content)
      .join(),
    sharingImages: all('meta[property="og:image"]').length,
    headings: all('h1').map((heading) => heading.textContent),
    data: all('script[type="application/ld+json"]').map((script) => JSON.parse(script.textContent)),
    links: all('a[href]').map((link) => link.href.replace(/#.*/, '')),
    brokenAnchors: all('main a[href^="#"]')
      .map((link) => link.hash)
      .filter((hash) => !window.document.getElementById(hash.slice(1))),
    isMarkedSample: all('aside').some((notice) => notice.textContent.startsWith('Sample data.')),
    guideWords: all('#guide .prose p').flatMap((paragraph) => paragraph.textContent.split(' ')).length,
  };
  window.close();
  return page;
}

const TYPES_BY_PATH = [
  [/^\/$/, ['Organization', 'WebSite', 'ItemList']],
  [/^\/listings\//, ['RealEstateListing', 'BreadcrumbList']],
  [/^\/neighborhoods\//, ['Place', 'BreadcrumbList', 'ItemList']],
  [/^\/boroughs\//, ['Place', 'BreadcrumbList']],
  [/^\/spaces-for/, ['BreadcrumbList', 'ItemList']],
  [/^\/(blog|smart-tips)\//, ['Article', 'BreadcrumbList']],
  [/./, ['BreadcrumbList']],
];
/** Pages made from one template by the hundred are sampled. */
const EVERY_NTH = 10;
const isOneOfMany = (url) => /\/(listings|buildings|spaces-for\/[^/]+)\/./.test(url);

test('every page in the sitemap follows the rules, and no link is broken', async ({ sample }) => {
  test.setTimeout(600_000);
  const xml = await (await fetch(`${sample.url}/sitemap.xml`)).text();
  const entries = [...xml.matchAll(/<loc>(.*?)<\/loc><lastmod>(.*?)<\/lastmod>/g)].map(([, url, lastmod]) => ({
    url,
    lastmod,
  }));
  const urls = entries.map(({ url }) => url);
  expect(urls.filter((url) => url.includes('/listings/'))).toHaveLength(300);
  expect(urls.filter((url) => url.includes('/neighborhoods/'))).toHaveLength(30);

  const [{ url: listingUrl, updatedAt }] = (await sample.listings()).listings;
  expect(entries).toContainEqual({ url: listingUrl, lastmod: new Date(updatedAt).toISOString() });

  const pages = [];
  for (const url of urls.filter((url, index) => !isOneOfMany(url) || index % EVERY_NTH === 0)) {
    const page = await crawl(url);
    const { pathname } = new URL(url);
    const text = [expect.stringMatching(/\S/)];
    expect.soft(page).toMatchObject({
      url,
      status: 200,
      titles: text,
      descriptions: text,
      headings: text,
      canonicals: [url],
      robots: '',
      sharingImages: 0,
      brokenAnchors: [],
      isMarkedSample: true,
    });
    expect
      .soft(
        page.data.map((data) => data['@type']),
        url,
      )
      .toEqual(expect.arrayContaining(TYPES_BY_PATH.find(([path]) => path.test(pathname))[1]));
    if (pathname.startsWith('/neighborhoods/')) expect.soft(page.guideWords, url).toBeGreaterThanOrEqual(250);
    if (pathname.startsWith('/listings/')) expect.soft(page.data[0].offers['@type'], url).toBe('Offer');
    pages.push(page);
  }
  for (const field of ['titles', 'descriptions'])
    expect(new Set(pages.map((page) => page[field][0])).size, field).toBe(pages.length);

  // Filtered addresses differ only in their values, so one of each shape stands for the rest.
  const shapeOf = (link) =>
    link.replace(/\/(neighborhoods|listings|buildings|spaces-for)\/[^/?]+/, '/$1/').replace(/=[^&]*/g, '');
  const others = pages
    .flatMap(({ links }) => links)
    .filter((link) => link.startsWith(sample.url) && !urls.includes(link));
  for (const link of new Map(
    others.map((link) => [/\?|spaces-for/.test(link) ? shapeOf(link) : link, link]),
  ).values()) {
    expect.soft((await fetch(link)).status, link).toBe(200);
  }
});

test('statuses are true', async ({ sample }) => {
  for (const path of [
    '/nothing',
    '/listings/nothing',
    '/listings/%00',
    '/neighborhoods/atlantis',
    '/spaces-for/alchemy',
    '/spaces-for/ceramics/atlantis',
    '/neighborhoods/dumbo/~uncached',
    '/~uncached',
    '/blog/~uncached',
    '/blog/%7Euncached',
    '/sites/lofts/~uncached',
    '/missing',
  ]) {
    expect(await crawl(sample.url + path), path).toMatchObject({
      status: 404,
      headings: ['Oops! Page not found'],
      robots: expect.stringContaining('noindex'),
    });
  }
  const [{ id, url }] = (await sample.listings()).listings;
  await sample.sql(`insert into listing_redirects values ('a-former-slug', $1) on conflict do nothing`, [id]);
  for (const reference of [id, 'a-former-slug']) {
    const response = await fetch(`${sample.url}/listings/${reference}`, { redirect: 'manual' });
    expect([response.status, new URL(response.headers.get('location'), sample.url).href]).toEqual([308, url]);
  }
});

test('crawlers are kept off filtered addresses and the admin area', async ({ sample }) => {
  const robots = await (await fetch(`${sample.url}/robots.txt`)).text();
  expect(robots.split('\n')).toEqual(
    expect.arrayContaining(['Disallow: /admin', 'Disallow: /*?', `Sitemap: ${sample.url}/sitemap.xml`]),
  );
  expect(await crawl(`${sample.url}/spaces-for/ceramics/staten-island`)).toMatchObject({
    status: 200,
    robots: 'noindex, follow',
  });
  expect(await crawl(`${sample.url}/neighborhoods/dumbo?type=loft`)).toMatchObject({
    robots: 'noindex, follow',
    canonicals: [`${sample.url}/neighborhoods/dumbo`],
  });
});
