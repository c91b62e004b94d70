/** The words that a list is searched for. Postgres takes neither NUL nor half of a surrogate pair. */
export const wordsIn = (query: URLSearchParams) =>
  query
    .get('q')
    ?.replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, 200)
    .replace(/\p{Cs}$/u, '') || undefined;

export function filteredUrl(path: string, filters: Record<string, string | undefined>, page = 1) {
  const given = Object.entries({ ...filters, page: page > 1 ? String(page) : undefined });
  const query = new URLSearchParams(given.flatMap(([name, value]) => (value ? [[name, value]] : []))).toString();
  return query ? `${path}?${query}` : path;
}
