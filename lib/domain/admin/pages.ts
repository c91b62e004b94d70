/** A list's address with some parameters changed. An empty value removes one, and any change starts from page 1. */
export function listHref(path: string, query: URLSearchParams, changes: Record<string, string | number | null>) {
  const all = Object.entries({ ...Object.fromEntries(query), page: null, ...changes });
  const search = new URLSearchParams(all.flatMap(([name, value]) => (value ? [[name, String(value)]] : [])));
  return search.size > 0 ? `${path}?${search}` : path;
}
