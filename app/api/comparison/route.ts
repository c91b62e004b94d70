import { newYorkDate } from '#lib/domain/calendar';
import { comparisonCsv } from '#lib/domain/comparison/comparison-csv';
import { readComparison } from '#lib/domain/comparison/read-comparison';
import { Refusal } from '#lib/domain/refusal';
import { compareListings, findSharedListings } from '#lib/server/comparison/queries';
import { handler } from '#lib/server/http/handler';
import { limitPerMinute } from '#lib/server/http/visitor';
import { siteUrl } from '#lib/server/site/queries';
import { currentTeam } from '#lib/server/transit/team';

const DOWNLOADS_PER_MINUTE = 20;

export const GET = handler(async ({ nextUrl, headers }) => {
  const request = readComparison(nextUrl.searchParams);
  const [problem] = request.problems;
  if (problem) throw new Refusal(problem.message, { field: problem.field });
  await limitPerMinute(headers, 'comparison', DOWNLOADS_PER_MINUTE);
  const listings = await findSharedListings(request);
  if (listings.length === 0)
    throw new Refusal('This link names no space that is on the site.', { status: 404, field: 'spaces' });

  const site = { url: siteUrl(), today: newYorkDate(new Date()) };
  const csv = comparisonCsv(await compareListings(listings, request, await currentTeam()), request.assumptions, site);
  return new Response(`\ufeff${csv}`, {
    headers: {
      'content-type': 'text/csv; charset=utf-8',
      'content-disposition': `attachment; filename="my-list-${site.today}.csv"`,
    },
  });
});
