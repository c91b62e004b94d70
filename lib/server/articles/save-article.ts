import { createHash } from 'node:crypto';
import { stateOf, type ArticleSummary } from '#lib/domain/articles/article';
import {
  readArticleForm,
  readPicture,
  readPublication,
  targetSchema,
  type Target,
} from '#lib/domain/articles/article-form';
import { slugOf } from '#lib/domain/slug-of';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { readArticle } from './admin-queries';
import { articleRowSchema, toSummary, type ArticleRow } from './article-row';

// Leaves room for a number after it.
const SUGGESTED_SLUG_LENGTH = 80;

type Fields = Record<string, unknown>;
type Columns = Partial<ArticleRow> & { takes_address?: boolean };

export async function createArticle({ database }: Admin, fields: Columns & Pick<ArticleRow, 'kind' | 'title'>) {
  const suggested_slug = slugOf(fields.title, SUGGESTED_SLUG_LENGTH) || fields.kind;
  return toSummary(await resultOf(database.rpc('save_article', { fields, suggested_slug }), articleRowSchema));
}

async function changeArticle({ database }: Admin, form: Fields, fields: Columns) {
  const { id, version } = parseInput(targetSchema, form);
  const saved = await resultOf(
    database.rpc('save_article', { fields, article_id: id, expected_version: version }),
    articleRowSchema,
  );
  return toSummary(saved);
}

/** All or none. */
export async function changeArticles({ database }: Admin, articles: (Target & { fields: Columns })[]) {
  await resultOf(database.rpc('save_articles', { changes: { articles } }));
}

/** The version of an article that has been saved once. */
const FIRST_SAVE = 2;

const idFrom = (key: string) =>
  createHash('sha256')
    .update(key)
    .digest('hex')
    .replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');

/** A new article's id comes from its form's key, so that a try after a lost reply finds it, even with a typo mended. */
export async function saveArticle(admin: Admin, form: Fields, key?: string) {
  const fields = { ...readArticleForm(form), takes_address: 'takesAddress' in form };
  if (form.id) return changeArticle(admin, form, fields);
  const id = key && idFrom(key);
  const earlier = id && (await readArticle(admin, id));
  if (!earlier) return createArticle(admin, { ...fields, id });
  if (earlier.title !== fields.title && earlier.body !== fields.body) return createArticle(admin, fields);
  if (earlier.version === FIRST_SAVE) return changeArticle(admin, earlier, fields);
  throw new Refusal(
    `An earlier try saved this as “${earlier.title}”. Open that from the list of articles to change it.`,
    { status: 409 },
  );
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
