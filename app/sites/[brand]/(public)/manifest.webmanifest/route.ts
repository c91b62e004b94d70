import { manifestOf } from '#lib/seo/icons';
import { handler } from '#lib/server/http/handler';
import { getSite } from '#lib/server/site/queries';
import type { BrandProps } from '../../page-props';

export const revalidate = 0;

export const GET = handler(async (_request, { params }: BrandProps) =>
  Response.json(manifestOf(await getSite((await params).brand)), {
    headers: {
      'content-type': 'application/manifest+json',
      'cache-control': 'public, max-age=0, s-maxage=20',
    },
  }),
);
