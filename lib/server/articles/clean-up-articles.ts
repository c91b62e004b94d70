import { cleanUp } from '#lib/domain/articles/clean-up';
import { readPage } from '#lib/gateways/supabase/read-page';
import type { Admin } from '#lib/server/admin/current-admin';
import { chosenArticles } from './chosen-articles';
import { changeArticles } from './save-article';

const CHECKED_AT_ONCE = 100;

/** What a clean-up would change in one page of articles, newest first. */
export async function previewCleanUp({ database }: Admin, page: number) {
  const newest = database
    .from('articles')
    .select('id, version, title, body', { count: 'exact' })
    .order('created_at', { ascending: false })
    .order('slug');
  const { rows, ...paging } = await readPage(newest, page, CHECKED_AT_ONCE);
  const checked = rows.map(({ id, version, title, body }) => ({
    id,
    version,
    title,
    fixes: cleanUp({ title, body }).fixes,
  }));
  return { ...paging, checkedCount: rows.length, untidy: checked.filter(({ fixes }) => fixes.length > 0) };
}

export async function cleanUpArticles(admin: Admin, chosen: unknown[]) {
  const articles = await chosenArticles(admin, chosen);
  await changeArticles(
    admin,
    articles.map(({ id, version, title, body }) => ({ id, version, fields: { body: cleanUp({ title, body }).body } })),
  );
  return articles.length;
}
