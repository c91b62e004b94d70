import fs from 'node:fs';
import { routesIn } from '../../../e2e/support/app-routes';
import { robotsText } from './crawlers';
import { isDecodable, matchRoute, pageFor } from './match-route';
import { MISSING_PAGE, ROUTES, TWIN_FOLDER } from './route-table';

const files = ['page.tsx', 'route.ts']
  .flatMap((name) => routesIn('app/sites/[brand]', name))
  .filter(({ path }) => !/^\/(admin|landlord)(\/|$)/.test(path));
const withPages = ROUTES.filter(({ redirect, shows }) => !redirect && !shows);
const folderOf = ({ pattern }) => pattern.replace(/\/$/, '');

test('app/ has a page for each route and a twin for each that names one, and no other', () => {
  const twins = withPages.filter(({ twin }) => twin).map((route) => `${folderOf(route)}/${TWIN_FOLDER}`);
  expect(files.map(({ path }) => path).sort()).toEqual([...withPages.map(folderOf), ...twins, MISSING_PAGE].sort());
});

test('twins and private pages are rendered for each request, and no other page is', () => {
  const uncached = files.filter(
    ({ file }) =>
      file.endsWith('page.tsx') && /^export const (revalidate = 0|dynamic =)/m.test(fs.readFileSync(file, 'utf8')),
  );
  const expected = withPages.flatMap((route) => [
    ...(route.twin ? [`${folderOf(route)}/${TWIN_FOLDER}`] : []),
    ...(route.isPrivate === true ? [route.pattern] : []),
  ]);
  expect(uncached.map(({ path }) => path).sort()).toEqual(expected.sort());
});

test('a route has slugs exactly when its path does, and shows only a page that there is', () => {
  for (const { pattern, slugs, shows } of ROUTES) {
    expect([pattern, Boolean(slugs)]).toEqual([pattern, pattern.includes('/[slug]')]);
    if (shows) expect(withPages.map(folderOf)).toContain(shows);
  }
});

test.each([
  ['/', '/', false],
  ['/?utm_source=mail', '/', false],
  ['/?price=0-2500', '/~uncached', false],
  ['/?sort=commute', '/~uncached', true],
  ['/neighborhoods/dumbo?sort=commute', '/neighborhoods/dumbo/~uncached', true],
  ['/boroughs/queens?sort=commute', '/boroughs/queens', false],
  ['/listings/a-loft', '/listings/a-loft', false],
  ['/listings/a-loft?commute=1', '/listings/a-loft/~uncached', true],
  ['/blog?tag=costs', '/blog/~uncached', false],
  ['/blog/uncached', '/blog/uncached', false],
  ['/market-trends?place=', '/market-trends/~uncached', false],
  ['/artists?discipline=&neighborhood=', '/artists', false],
  ['/about-us?page=2', '/about-us', false],
  ['/census-data', '/nyc-demographics-rental-data', false],
  ['/map', '/map', true],
  ['/spaces-for/ceramics/queens?page=2', '/spaces-for/ceramics/queens', false],
])('%s is answered by %s (private: %s)', (address, page, isPrivate) => {
  const { pathname, searchParams } = new URL(address, 'http://site');
  expect(pageFor(matchRoute(pathname), pathname, searchParams)).toMatchObject({ page, isPrivate });
});

test('no address leads to a twin, a pattern or an unknown place', () => {
  const twins = ROUTES.map((route) => `${folderOf(route).replace('[slug]', 'dumbo')}/${TWIN_FOLDER}`);
  const others = [MISSING_PAGE, '/listings/[slug]', '/listings', '/neighborhoods/atlantis', '/blog/%7Euncached'];
  const work = ['/spaces-for/alchemy', '/spaces-for/alchemy/queens', '/spaces-for/ceramics/ohio', '/blog/a/queens'];
  expect([...twins, ...others, ...work].filter(matchRoute)).toEqual([]);
});

test('robots.txt closes private links, and nothing that the sitemap lists', () => {
  const closed = [...robotsText('https://example.com').matchAll(/^Disallow: (.*)/gm)].map(([, path]) => path);
  const isClosed = ({ pattern }) => closed.some((path) => pattern.startsWith(path));
  expect(ROUTES.filter(isClosed)).toEqual(ROUTES.filter(({ crawlers }) => crawlers === 'closed'));
  expect(closed).toEqual(expect.arrayContaining(['/admin', '/api/', '/search', '/your-spaces', '/*?']));
});

test('a path is decodable unless its escapes are broken or hold NUL', () => {
  expect(['/a%20b', '/%25FF', '/%FF', '/100%', '/%E0%A4%A', '/%00'].filter(isDecodable)).toEqual(['/a%20b', '/%25FF']);
});
