import { stateOf, type ArticleSummary } from '#lib/domain/articles/article';
import {
  readArticleForm,
  readPicture,
  readPublication,
  targetSchema,
  type Target,
} from '#lib/domain/articles/article-form';
import { slugOf } from '#lib/domain/articles/slug';
import { parseInput } from '#lib/domain/parse-input';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { summaryRowSchema, toSummary, type ArticleRow } from './article-row';

// Leaves room for a number after it.
const SUGGESTED_SLUG_LENGTH = 80;

type Fields = Record<string, unknown>;
type Columns = Partial<ArticleRow>;

export async function createArticle({ database }: Admin, fields: Columns & Pick<ArticleRow, 'kind' | 'title'>) {
  const suggested_slug = slugOf(fields.title, SUGGESTED_SLUG_LENGTH) || fields.kind;
  return toSummary(await resultOf(database.rpc('save_article', { fields, suggested_slug }), summaryRowSchema));
}

async function changeArticle({ database }: Admin, form: Fields, fields: Columns) {
  const { id, version } = parseInput(targetSchema, form);
  const saved = await resultOf(
    database.rpc('save_article', { fields, article_id: id, expected_version: version }),
    summaryRowSchema,
  );
  return toSummary(saved);
}

/** All or none. */
export async function changeArticles({ database }: Admin, articles: (Target & { fields: Columns })[]) {
  await resultOf(database.rpc('save_articles', { changes: { articles } }));
}

export async function saveArticle(admin: Admin, form: Fields) {
  const fields = readArticleForm(form);
  return form.id ? changeArticle(admin, form, fields) : createArticle(admin, fields);
}

export const setPublication = async (admin: Admin, form: Fields) => changeArticle(admin, form, readPublication(form));
export const setPicture = async (admin: Admin, form: Fields) => changeArticle(admin, form, readPicture(form));

/** Gives the title that it had. */
export async function deleteDraft({ database }: Admin, form: Fields) {
  const { id, version } = parseInput(targetSchema, form);
  return resultOf(database.rpc('delete_article', { article_id: id, expected_version: version }));
}

const SAVED = {
  draft: 'is saved as a draft',
  scheduled: 'is saved and scheduled',
  published: 'is saved and published',
};
export const savedText = (article: ArticleSummary) => `“${article.title}” ${SAVED[stateOf(article, new Date())]}.`;
