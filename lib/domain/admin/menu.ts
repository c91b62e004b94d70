/** `words` are what else someone might type into the search box to find the page. */
type Page = { label: string; words?: string };

/** The admin menu: each group's pages, by their folder under /admin. */
export const ADMIN_MENU = {
  Today: {
    dashboard: { label: 'Today', words: 'dashboard home to do tasks funnel' },
  },
  Tenants: {
    inquiries: { label: 'Leads', words: 'inquiries messages conversations inbox' },
    tours: { label: 'Tours', words: 'calendar showings viewings hours availability' },
    pipeline: { label: 'Pipeline', words: 'offers deals leases' },
    applications: { label: 'Applications', words: 'applicants fees refunds disputes payments' },
    wanted: { label: 'Space wanted', words: 'posts requests' },
    subscribers: { label: 'Subscribers', words: 'alerts digests newsletter mailing list' },
  },
  Spaces: {
    'listing-management': { label: 'Listings', words: 'spaces offices lofts' },
    buildings: { label: 'Buildings' },
    imports: { label: 'Imports', words: 'spreadsheets sheets sources sync upload csv excel' },
    confirmations: { label: 'Confirmations', words: 'stale reported gone still available' },
  },
  Landlords: {
    landlords: { label: 'All landlords', words: 'members invite owners' },
    reviews: { label: 'Reviews', words: 'approve changes' },
    promotions: { label: 'Promotions', words: 'promoted advertising prices refunds' },
    submissions: { label: 'Submissions', words: 'approve portfolios' },
  },
  Content: {
    articles: { label: 'Articles and tips', words: 'blog posts creative corner' },
    courses: { label: 'Courses', words: 'lessons' },
    artists: { label: 'Artists', words: 'directory profiles' },
    'chatbot-faq': { label: 'Chatbot FAQ', words: 'questions answers' },
  },
  Insights: {
    income: { label: 'Income', words: 'revenue money earnings fees export' },
    'search-analytics': { label: 'Search analytics', words: 'searches demand statistics' },
    online: { label: 'Online', words: 'visitors now' },
    comparables: { label: 'Comparables', words: 'comps signed leases' },
    'market-data': { label: 'Market data', words: 'snapshots' },
    'city-records': { label: 'City records', words: 'open data pluto violations zoning' },
  },
  Site: {
    launch: { label: 'Launch', words: 'checklist go live public setup sample data' },
    settings: { label: 'Settings' },
    backups: { label: 'Backups', words: 'restore download bucket s3 retention recovery phrase' },
    brand: { label: 'Brand' },
    legal: { label: 'Privacy and terms', words: 'legal policy cookies' },
    testing: { label: 'Testing', words: 'checks health jobs validation' },
    outbox: { label: 'Outbox', words: 'mail email unsent' },
    accounts: { label: 'Accounts', words: 'admins users password' },
    people: { label: 'Personal data', words: 'people person privacy export erase delete forget gdpr ccpa' },
    changes: { label: 'Changes', words: 'log history audit' },
  },
} satisfies Record<string, Record<string, Page>>;

/** Pages with a path of their own, and route groups, that belong to another page of the menu. */
const SECTION_OF: Record<string, string> = {
  '': 'dashboard',
  '(articles)': 'articles',
};

export const sectionOf = (segment: string) => SECTION_OF[segment] ?? segment;
