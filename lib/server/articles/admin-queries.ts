import { z } from 'zod';
import { STATE_LABELS, type Kind, type State } from '#lib/domain/articles/article';
import { tagCountSchema } from '#lib/domain/articles/shapes';
import { isSlug } from '#lib/domain/articles/slug';
import { keysOf } from '#lib/domain/shapes';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { articleRowSchema, toArticle, toSummary } from './article-row';

export const ADMIN_PAGE_SIZE = 30;

type Filters = { words?: string; kind?: Kind; state?: State };

const listArticlesResult = z.object({
  counts: z.partialRecord(keysOf(STATE_LABELS), z.number()),
  articles: z.array(articleRowSchema),
});

/** The last changed come first. `counts` are by state, whichever state is asked for. */
export async function listArticles({ database }: Admin, filters: Filters, page = 1) {
  const range = { skip: (page - 1) * ADMIN_PAGE_SIZE, take: ADMIN_PAGE_SIZE };
  const { counts, articles } = await resultOf(database.rpc('list_articles', { filters, ...range }), listArticlesResult);
  const all = Object.values(counts).reduce((sum, count) => sum + count, 0);
  const total = filters.state ? (counts[filters.state] ?? 0) : all;
  return { counts, all, total, page, pageSize: ADMIN_PAGE_SIZE, articles: articles.map(toSummary) };
}

export const readArticles = async ({ database }: Admin, ids: string[]) =>
  (await resultOf(database.from('articles').select().in('id', ids))).map(toArticle);

export const readArticle = async (admin: Admin, id: string) =>
  z.uuid().safeParse(id).success ? (await readArticles(admin, [id]))[0] : undefined;

/** A former slug finds its article too. */
export async function readArticleBySlug(admin: Admin, slug: string) {
  if (!isSlug(slug)) return undefined;
  const [row] = await resultOf(admin.database.from('articles').select().eq('slug', slug));
  if (row) return toArticle(row);
  const [former] = await resultOf(admin.database.from('article_redirects').select().eq('old_slug', slug));
  return former && readArticle(admin, former.article_id);
}

export const readTagCounts = async ({ database }: Admin) =>
  resultOf(database.rpc('article_tags'), z.array(tagCountSchema));
