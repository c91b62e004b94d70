/** The admin menu: each group's sections, by the path under /admin. */
export const ADMIN_SECTIONS: Record<string, Record<string, string>> = {
  Today: {
    dashboard: 'Dashboard',
    inquiries: 'Leads',
    tours: 'Tours',
    pipeline: 'Pipeline',
    applications: 'Applications',
    submissions: 'Submissions',
    reviews: 'Reviews',
  },
  Spaces: {
    'listing-management': 'Listings',
    buildings: 'Buildings',
    imports: 'Imports',
    landlords: 'Landlords',
    confirmations: 'Confirmations',
  },
  'Creative Corner': {
    articles: 'Articles and tips',
    courses: 'Courses',
    artists: 'Artists',
    subscribers: 'Subscribers',
  },
  Visitors: {
    wanted: 'Space wanted',
    'search-analytics': 'Search analytics',
    online: 'Online',
    'chatbot-faq': 'Chatbot FAQ',
  },
  Market: { comparables: 'Comparables', 'market-data': 'Market data', 'city-records': 'City records' },
  Site: { settings: 'Settings', testing: 'Testing', outbox: 'Outbox', accounts: 'Accounts', changes: 'Changes' },
};

/** Pages with a path of their own, and route groups, that belong to another section. */
const SECTION_OF: Record<string, string> = {
  '': 'dashboard',
  '(articles)': 'articles',
};

export const sectionOf = (segment: string) => SECTION_OF[segment] ?? segment;

/** A list's address with some parameters changed. An empty value removes one, and any change starts from page 1. */
export function listHref(path: string, query: URLSearchParams, changes: Record<string, string | number | null>) {
  const all = Object.entries({ ...Object.fromEntries(query), page: null, ...changes });
  const search = new URLSearchParams(all.flatMap(([name, value]) => (value ? [[name, String(value)]] : [])));
  return search.size > 0 ? `${path}?${search}` : path;
}
