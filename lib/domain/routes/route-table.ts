import { submittedMapUrl } from '#lib/domain/map/read-map';
import { BOROUGHS } from '#lib/domain/places/boroughs';
import { NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';
import { submittedSearch } from '#lib/domain/search/interpret-search';
import { SEARCH_PARAMS, searchUrl } from '#lib/domain/search/search-url';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { COMMUTE_PARAM } from '#lib/domain/transit/team';
import { USE_SLUGS } from '#lib/domain/uses/uses';

type QueryTest = (query: URLSearchParams) => boolean;

/** With nothing set: a cached page, the same for everyone, that is in the sitemap. */
export type Route = {
  /** What `[slug]` may be. Those that are `stored` are looked up by lib/server/routes/stored-pages.ts. */
  slugs?: string[] | 'stored';
  /** The sitemap has only those of its pages that have enough spaces. */
  isListedWhenFull?: true;
  /** The addresses that the page's uncached twin answers. */
  twin?: QueryTest;
  /** Its twin is a page of results. */
  isSearch?: true;
  /** The addresses that are one visitor's own. Only they are given cookies, and no cache may keep them. */
  isPrivate?: true | QueryTest;
  /** Both stay out of the sitemap, and robots.txt forbids what is `closed`. */
  crawlers?: 'unlisted' | 'closed';
  /** The sitemap dates it by the last change to a listing. */
  showsListings?: true;
  /** The switch without which it stays out of the sitemap. */
  needs?: keyof SiteSettings;
  /** Another route, whose page this address shows. */
  shows?: string;
  redirect?: { status: 307 | 308; to: (query: URLSearchParams, today: string) => string };
};

function anyOf(...names: string[]): QueryTest {
  return (query) => names.some((name) => query.get(name));
}

const SEARCH: Route = {
  isSearch: true,
  twin: anyOf(...SEARCH_PARAMS, 'price'),
  isPrivate: (query) => query.get('sort') === 'commute',
  showsListings: true,
};
/** Its address holds a secret. */
const PRIVATE_LINK: Route = { isPrivate: true, crawlers: 'closed' };
/** An empty choice counts: it may differ from the one that the page makes by itself. */
const market = (...choices: string[]): Route => ({
  twin: (query) => choices.some((name) => query.has(name)),
  showsListings: true,
});

const TABLE = {
  '/': SEARCH,
  '/neighborhoods': { showsListings: true },
  '/neighborhoods/[slug]': { ...SEARCH, slugs: NEIGHBORHOODS.map(({ slug }) => slug) },
  '/boroughs/[slug]': { slugs: BOROUGHS.map(({ slug }) => slug), showsListings: true },
  '/spaces-for': { showsListings: true },
  '/spaces-for/[slug]': { slugs: USE_SLUGS, isListedWhenFull: true },
  '/spaces-for/[slug]/[borough]': { slugs: USE_SLUGS, isListedWhenFull: true },
  '/listings/[slug]': { slugs: 'stored', twin: anyOf(COMMUTE_PARAM), isPrivate: anyOf(COMMUTE_PARAM) },
  '/buildings': {
    twin: anyOf('q', 'borough', 'neighborhood', 'available', 'page'),
    showsListings: true,
    needs: 'buildings_page_enabled',
  },
  '/buildings/[slug]': { slugs: 'stored', needs: 'buildings_page_enabled' },
  '/landlords/[slug]': { slugs: 'stored', twin: anyOf('page') },
  '/search': {
    crawlers: 'closed',
    redirect: {
      status: 307,
      to: (query, today) =>
        query.has('map') ? submittedMapUrl(query, today) : searchUrl(submittedSearch(query, today)),
    },
  },

  '/filters': { isPrivate: true, crawlers: 'closed' },
  '/map': { isPrivate: true },
  '/compare': { isPrivate: true },
  '/comparables': { isPrivate: true },
  '/space-calculator': { isPrivate: true },
  '/team-commute': { isPrivate: true },

  '/data': { showsListings: true },
  '/market-overview': market('publisher'),
  '/market-trends': market('place', 'type'),
  '/vacancy-rates': market('publisher', 'place'),
  '/predictive-analytics': market('place', 'type'),
  '/neighborhood-analysis': market('rank', 'publisher', 'compare'),
  '/dob-permits': { twin: anyOf('q', 'neighborhood', 'work', 'from', 'to', 'page') },
  '/nyc-demographics-rental-data': {},
  '/census-data': { shows: '/nyc-demographics-rental-data', crawlers: 'unlisted' },

  '/creative-corner': {},
  '/blog': { twin: anyOf('tag', 'page') },
  '/blog/[slug]': { slugs: 'stored' },
  '/blog/feed.xml': { crawlers: 'unlisted' },
  '/smart-tips': { twin: anyOf('tag', 'page') },
  '/smart-tips/[slug]': { slugs: 'stored' },
  '/courses': {},
  '/courses/[slug]': { slugs: 'stored' },
  '/artists': { twin: anyOf('discipline', 'neighborhood', 'page') },
  '/artists/[slug]': { slugs: 'stored' },
  '/artists/submit': {},

  '/space-wanted': { isPrivate: true, crawlers: 'unlisted' },
  '/subscribers': {},
  '/subscribers/alert': { isPrivate: true, crawlers: 'unlisted' },
  '/subscribers/confirm': PRIVATE_LINK,
  '/subscribers/manage': PRIVATE_LINK,
  '/subscribers/unsubscribe': PRIVATE_LINK,
  '/payment-success': PRIVATE_LINK,
  '/payment-canceled': PRIVATE_LINK,
  '/your-spaces': PRIVATE_LINK,
  '/my': PRIVATE_LINK,
  '/my/[token]': PRIVATE_LINK,
  '/weekly-mail': PRIVATE_LINK,
  '/shortlist': PRIVATE_LINK,
  '/shortlist/[token]': PRIVATE_LINK,
  '/reset-password': PRIVATE_LINK,

  '/about-us': {},
  '/advertise': {},
  '/api': {},
  '/privacy': {},
  '/terms': {},
  '/manifest.webmanifest': { crawlers: 'unlisted' },
  '/brand-icon': { crawlers: 'unlisted' },
  '/favicon.ico': { shows: '/brand-icon', crawlers: 'unlisted' },
} satisfies Record<string, Route>;

type Table = typeof TABLE;
export type StoredPattern = { [Key in keyof Table]: Table[Key] extends { slugs: 'stored' } ? Key : never }[keyof Table];

/** Every public address, by its path under app/sites/[brand]. The middleware, the sitemap and robots.txt go by this. */
export const ROUTES = Object.entries<Route>(TABLE).map(([pattern, route]) => ({ pattern, ...route }));

/** A twin's folder, inside its page's. No slug has a tilde, so it hides no page and no address leads to it. */
export const TWIN_FOLDER = '~uncached';

/** One cached page answers every unknown address, so they cannot fill the cache. */
export const MISSING_PAGE = '/missing';
