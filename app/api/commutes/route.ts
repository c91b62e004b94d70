import { readComparison } from '#lib/domain/comparison/read-comparison';
import { Refusal } from '#lib/domain/refusal';
import { commuteOf } from '#lib/domain/transit/commute';
import { summarizeTeam } from '#lib/domain/transit/describe-team';
import type { TeamCommutes } from '#lib/domain/transit/team';
import { findSharedListings } from '#lib/server/comparison/queries';
import { handler } from '#lib/server/http/handler';
import { currentTeam } from '#lib/server/transit/team';

/** What a cached page leaves out. `spaces` is as in a share link. */
export const GET = handler(async ({ nextUrl }) => {
  const request = readComparison(nextUrl.searchParams);
  const [problem] = request.problems;
  if (problem) throw new Refusal(problem.message, { field: problem.field });
  const team = await currentTeam();
  const listings = team.length > 0 ? await findSharedListings(request) : [];
  return Response.json({
    team: summarizeTeam(team),
    commutes: Object.fromEntries(listings.map((listing) => [listing.id, commuteOf(team, listing)])),
  } satisfies TeamCommutes);
});
