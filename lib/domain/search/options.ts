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
/** A card that says how it fits is taller, and a phone's page would be too long. */
export const FIT_PAGE_SIZE = 18;
export const MAX_PAGE_SIZE = 100;

/** The groups of a place's own page, and how many cards each shows before it links to the rest. */
export const GROUPS = {
  featured: { title: 'Featured Spaces', size: 6 },
  available: { title: 'Available Now', size: 6 },
  'coming-soon': { title: 'Coming Soon', size: 3 },
  pending: { title: 'Pending Application', size: 3 },
  leased: { title: 'Recently Leased', size: 3 },
} as const;
export type Group = keyof typeof GROUPS;
