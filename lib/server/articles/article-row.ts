import type { Article, ArticleSummary } from '#lib/domain/articles/article';
import { summaryFrom } from '#lib/domain/articles/summary';
import { photoSchema } from '#lib/domain/photos/shapes';
import { rowSchemas, type Row } from '#lib/gateways/supabase/database-types';

export const articleRowSchema = rowSchemas.articles();

export type ArticleRow = Row<'articles'>;

/** The row may have only the opening of its `body`. */
export const toSummary = (row: ArticleRow): ArticleSummary => ({
  id: row.id,
  kind: row.kind,
  slug: row.slug,
  title: row.title,
  summary: row.summary || summaryFrom(row.body),
  isSummaryAutomatic: !row.summary,
  tags: row.tags,
  status: row.status,
  publishedAt: row.published_at,
  revisedAt: row.revised_at,
  updatedAt: row.updated_at,
  listingQuery: row.listing_query,
  thumbnail: photoSchema.nullable().parse(row.thumbnail),
  thumbnailAlt: row.thumbnail_alt,
  drawingSeed: row.drawing_seed,
  draftedBy: row.drafted_by,
  isSample: row.is_sample,
  wordCount: row.word_count,
  version: row.version,
});

export const toArticle = (row: ArticleRow): Article => ({ ...toSummary(row), body: row.body });
