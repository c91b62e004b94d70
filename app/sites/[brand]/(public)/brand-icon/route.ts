import { iconUrl } from '#lib/domain/brand/look';
import { handler } from '#lib/server/http/handler';
import { getSite } from '#lib/server/site/queries';
import type { BrandProps } from '../../page-props';

export const revalidate = 0;

/** Answers /favicon.ico, for a tab that shows no page, such as a PDF. Next.js keeps that name for a file of its own. */
export const GET = handler(async (_request, { params }: BrandProps) => {
  const location = iconUrl((await getSite((await params).brand)).look, 64);
  return new Response(null, { status: 307, headers: { location, 'cache-control': 'public, max-age=0, s-maxage=20' } });
});
