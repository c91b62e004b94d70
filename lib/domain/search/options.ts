export const SORTS = {
  default: 'Recommended',
  newest: 'Newest',
  'price-asc': 'Price: low to high',
  'price-desc': 'Price: high to low',
  'size-asc': 'Size: small to large',
  'size-desc': 'Size: large to small',
  'rate-asc': 'Price per sq ft: lowest',
  commute: 'Team commute',
} as const;
export type Sort = keyof typeof SORTS;

export const DEFAULT_PAGE_SIZE = 24;
export const MAX_PAGE_SIZE = 100;

/** The home page's groups, and how many cards each shows before it pages. */
export const GROUPS = {
  featured: { title: 'Featured Spaces', size: 48 },
  available: { title: 'Available Now', size: DEFAULT_PAGE_SIZE },
  'coming-soon': { title: 'Coming Soon', size: 6 },
  pending: { title: 'Pending Application', size: 6 },
  leased: { title: 'Recently Leased', size: 30 },
} as const;
export type Group = keyof typeof GROUPS;
export const FEATURED_BEFORE_BANNER = 30;
/** 'Load More' grows the leased group up to here, after which it pages. */
export const MAX_LEASED_SHOWN = 300;
