import { readChosen } from '#lib/domain/articles/article-form';
import { Refusal } from '#lib/domain/refusal';
import type { Admin } from '#lib/server/admin/current-admin';
import { readArticles } from './admin-queries';

/** The ticked articles of a bulk tool, provided that each is still as the page showed it. */
export async function chosenArticles(admin: Admin, values: unknown[]) {
  const versions = new Map(readChosen(values).map(({ id, version }) => [id, version]));
  const articles = await readArticles(admin, [...versions.keys()]);
  if (articles.filter(({ id, version }) => versions.get(id) === version).length === versions.size) return articles;
  throw new Refusal('An article has changed since this page was shown. Nothing was applied: reload the page.', {
    status: 409,
  });
}
