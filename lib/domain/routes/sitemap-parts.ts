const URLS_PER_SITEMAP = 50_000;

export const sitemapCount = (urlCount: number) => Math.max(1, Math.ceil(urlCount / URLS_PER_SITEMAP));

/** Which URLs of one kind go in a part, when `earlier` URLs of other kinds come before them. */
export function sitemapSlice(part: number, earlier: number) {
  const skip = Math.max(0, (part - 1) * URLS_PER_SITEMAP - earlier);
  return { skip, take: Math.max(0, part * URLS_PER_SITEMAP - earlier - skip) };
}
