import { z } from 'zod';
import { articlePath, ARTICLES_PER_PAGE, changedAt, type ArticleList, type Kind } from '#lib/domain/articles/article';
import { FEED_LENGTH } from '#lib/domain/articles/feed';
import { relatedFilters } from '#lib/domain/articles/related-search';
import { tagCountSchema } from '#lib/domain/articles/shapes';
import { newYorkDate } from '#lib/domain/calendar';
import type { Filters } from '#lib/domain/listings/filters';
import { allPages } from '#lib/gateways/supabase/all-pages';
import { anonClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { searchListings } from '#lib/server/search/search-listings';
import { articleRowSchema, toArticle, toSummary } from './article-row';

const RELATED_SPACES = 3;

const browseArticlesResult = z.object({
  total: z.number(),
  articles: z.array(articleRowSchema),
  tags: z.array(tagCountSchema),
});

export async function findArticles(kind: Kind, page = 1, tag?: string): Promise<ArticleList> {
  const range = { skip: (page - 1) * ARTICLES_PER_PAGE, take: ARTICLES_PER_PAGE };
  const found = await resultOf(
    anonClient().rpc('browse_articles', { wanted_kind: kind, wanted_tag: tag, ...range }),
    browseArticlesResult,
  );
  return { ...found, articles: found.articles.map(toSummary) };
}

const articlePageResult = z.object({ article: articleRowSchema, related: z.array(articleRowSchema) }).nullable();

export async function readArticlePage(slug: string) {
  const page = await resultOf(anonClient().rpc('article_page', { page_slug: slug }), articlePageResult);
  return page && { article: toArticle(page.article), related: page.related.map(toSummary) };
}

/** What the article's search finds on the market today, or else whatever is available. */
export async function readRelatedSpaces(query: string | null) {
  const find = async (filters: Filters) => ({
    filters,
    ...(await searchListings({ ...filters, pageSize: RELATED_SPACES })),
  });
  const matching = await find({ availability: 'available', ...relatedFilters(query, newYorkDate(new Date())) });
  return matching.total > 0 || !query ? matching : find({ availability: 'available' });
}

export async function readFeedArticles() {
  const newest = anonClient().from('articles').select().order('published_at', { ascending: false }).order('slug');
  return (await resultOf(newest.limit(FEED_LENGTH))).map(toArticle);
}

export async function readArticleSitemapEntries() {
  const articles = () => anonClient().from('articles').select('kind, slug, published_at, revised_at').order('slug');
  const entries = [];
  for await (const rows of allPages((from, to) => resultOf(articles().range(from, to)))) {
    for (const { kind, slug, published_at: publishedAt, revised_at: revisedAt } of rows) {
      entries.push({
        path: articlePath({ kind, slug }),
        changedAt: changedAt({ publishedAt, revisedAt }),
      });
    }
  }
  return entries;
}
