export const SPACE_TYPES = ['loft', 'office', 'creative-space'] as const;
export type SpaceType = (typeof SPACE_TYPES)[number];

export const STATUSES = ['available', 'coming-soon', 'pending', 'leased'] as const;
export type Status = (typeof STATUSES)[number];

/** Yearly rents per square foot outside this range are taken for typing mistakes, and stay out of statistics. */
export const PLAUSIBLE_RENT_PER_SQ_FT = { min: 5, max: 500 } as const;
