import { matchRoute } from '#lib/domain/routes/match-route';
import { HOME_SHORTCUTS, MENUS, MOBILE_LINKS } from './navigation';
import { quickNavigation } from './quick-navigation';

test('every link of every menu leads to a page', () => {
  const links = [
    ...MENUS.flatMap((menu) => menu.links),
    ...MOBILE_LINKS,
    ...HOME_SHORTCUTS,
    ...quickNavigation({ count: 1, isEnabled: true }).flatMap((entry) => [entry, ...(entry.children ?? [])]),
  ];
  expect(links.filter(({ href }) => !matchRoute(href.replace(/#.*/, '')))).toEqual([]);
});
