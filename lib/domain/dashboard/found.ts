export const FIND_PAGE = '/admin/find';
export const FIND_API = '/api/admin/find';

export type Hit = { label: string; detail: string; href: string };
/** `more` is said when some were left out, and leads to them if it can. */
export type HitGroup = { label: string; hits: Hit[]; more?: { text: string; href?: string } };
