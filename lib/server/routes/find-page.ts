import { matchRoute } from '#lib/domain/routes/match-route';
import { whereItLeads } from '#lib/server/site/known-pages';
import { storedPages } from './stored-pages';

/** The current address of a page whose slug only the database knows, given that, a former one or a listing's id. */
export async function findPage(path: string) {
  const { pattern = '', slug = '' } = matchRoute(path) ?? {};
  const pages = storedPages.get(pattern);
  return pages ? whereItLeads(path, () => pages.find(slug, path)) : null;
}
