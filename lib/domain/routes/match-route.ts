import { boroughBySlug } from '#lib/domain/places/boroughs';
import { ROUTES, TWIN_FOLDER, type Route } from './route-table';

const BY_PATTERN = new Map(ROUTES.map((route) => [route.pattern, route]));
const SLUGGED = /^(\/[^/]+)\/([a-z0-9-]{1,120})(?:\/([a-z-]+))?$/;

/** The route that a path belongs to. A stored slug may still name nothing. */
export function matchRoute(path: string): (Route & { pattern: string; slug?: string }) | null {
  const fixed = BY_PATTERN.get(path);
  if (fixed && !fixed.slugs) return fixed;
  // Its page tells a good token from a bad one, and offers a new link.
  const secret = BY_PATTERN.get(path.replace(/\/[^/~]+$/, '/[token]'));
  if (secret?.pattern.endsWith('[token]')) return secret;
  const [, section, slug = '', borough] = SLUGGED.exec(path) ?? [];
  if (borough && !boroughBySlug(borough)) return null;
  const route = BY_PATTERN.get(`${section}/[slug]${borough ? '/[borough]' : ''}`);
  return route?.slugs === 'stored' || route?.slugs?.includes(slug) ? { ...route, slug } : null;
}

/** Which page answers an address, and whether its reply is one visitor's own. */
export function pageFor({ shows, twin, isPrivate }: Route, path: string, query: URLSearchParams) {
  const isTwin = twin?.(query) ?? false;
  return {
    page: isTwin ? `${path.replace(/\/$/, '')}/${TWIN_FOLDER}` : (shows ?? path),
    isTwin,
    isPrivate: isPrivate === true || (isPrivate?.(query) ?? false),
  };
}

export function isDecodable(path: string) {
  try {
    // Postgres takes no NUL.
    return !decodeURIComponent(path).includes('\0');
  } catch {
    return false;
  }
}
