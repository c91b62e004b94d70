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
    .select('id, version, title, summary, body', { count: 'exact' })
    .order('created_at', { ascending: false })
    .order('slug');
  const { rows, ...paging } = await readPage(newest, page, CHECKED_AT_ONCE);
  const checked = rows.map((row) => ({
    id: row.id,
    version: row.version,
    title: row.title,
    fixes: cleanUp(row).fixes,
  }));
  return { ...paging, checkedCount: rows.length, untidy: checked.filter(({ fixes }) => fixes.length > 0) };
}

export async function cleanUpArticles(admin: Admin, chosen: unknown[]) {
  const articles = await chosenArticles(admin, chosen);
  const changes = articles.map(({ id, version, isSummaryAutomatic, ...text }) => {
    const { fixes, ...fields } = cleanUp({ ...text, summary: isSummaryAutomatic ? '' : text.summary });
    return { id, version, fields };
  });
  await changeArticles(admin, changes);
  return articles.length;
}
