import { pageMetadata } from '#lib/seo/metadata';
import { getSite } from '#lib/server/site/queries';
import type { BrandProps } from '../page-props';

/** For a page that is one visitor's, which search engines should leave out. */
export const privateMetadata =
  (page: { title: string; description: string; path: string }) =>
  async ({ params }: BrandProps) =>
    pageMetadata(await getSite((await params).brand), { ...page, isIndexed: false });
