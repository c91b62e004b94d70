import type { Reply } from '#lib/domain/api/replies';
import { newYorkDate } from '#lib/domain/calendar';
import { publicListing } from '#lib/domain/listings/public-listing';
import { leftoversOf } from '#lib/domain/search/interpret-search';
import { conflictsOf, readSearch } from '#lib/domain/search/read-search';
import { searchParameters } from '#lib/domain/search/search-url';
import { TEAM_PAGE } from '#lib/domain/transit/team';
import { errorResponse, handler } from '#lib/server/http/handler';
import { understand } from '#lib/server/search/queries';
import { searchWithPaid } from '#lib/server/search/search-listings';
import { siteUrl } from '#lib/server/site/queries';
import { currentTeam } from '#lib/server/transit/team';

export const GET = handler(async (request) => {
  const { search: asked, problems } = readSearch(request.nextUrl.searchParams);
  const [problem] = [...problems, ...conflictsOf(asked)];
  if (problem) return errorResponse(400, problem.message, problem.field);
  const team = await currentTeam();
  if (asked.sort === 'commute' && team.length === 0)
    return errorResponse(400, `sort=commute needs the cookie that ${TEAM_PAGE} sets`, 'sort');
  const search = await understand(asked, {});
  const { total, listings } = await searchWithPaid(search, team);
  const origin = siteUrl();
  return Response.json({
    total,
    listings: listings.map((listing) => publicListing(listing, origin)),
    understood: searchParameters({ ...search, typed: undefined }),
    ignored: leftoversOf(search, newYorkDate(new Date())).setAside.flatMap((words) => words.split(' ')),
  } satisfies Reply<'ListingPage'>);
}, 'Failed to load listings');
