/** How far from its subject a set of comparables had to look. */
export const REACH = { neighborhood: 1, nearby: 2, borough: 3 } as const;
