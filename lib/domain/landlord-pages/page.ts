export const landlordPath = (slug: string) => `/landlords/${slug}`;

export const SPACES_PER_PAGE = 24;
export const PAGE_LIMITS = { name: 100, about: 1000, note: 500 };
