import { articlePath, type Article } from '#lib/domain/articles/article';
import { anonClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { whereItLeads } from './known-pages';

type LookUp = (slug: string, path: string) => Promise<string | null>;

const article: LookUp = async (slug) => {
  const address = await resultOf(anonClient().rpc('article_address', { page_slug: slug }));
  return address ? articlePath(address as Pick<Article, 'kind' | 'slug'>) : null;
};

/** Each reads as a visitor, so what is not public is not found. */
const SECTIONS = new Map<string, LookUp>(
  Object.entries({
    async listings(reference) {
      const slug: string | null = await resultOf(anonClient().rpc('listing_slug', { reference }));
      return slug && `/listings/${slug}`;
    },
    buildings: async (slug, path) =>
      (await resultOf(anonClient().rpc('has_building_page', { page_slug: slug }))) ? path : null,
    blog: article,
    'smart-tips': article,
    courses: async (slug, path) =>
      (await resultOf(anonClient().from('courses').select('id').eq('id', slug))).length > 0 ? path : null,
    artists: async (slug, path) =>
      (await resultOf(anonClient().from('artists').select('id').eq('slug', slug))).length > 0 ? path : null,
  } satisfies Record<string, LookUp>),
);

/** The current address of a page whose slug only the database knows, given that, a former one or a listing's id. */
export async function findPage(path: string) {
  const [, section = '', slug = ''] = /^\/([\w-]+)\/([a-z0-9-]{1,120})$/.exec(path) ?? [];
  const lookUp = SECTIONS.get(section);
  return lookUp ? whereItLeads(path, () => lookUp(slug, path)) : null;
}
