import { z } from 'zod';
import { parseInput } from '#lib/domain/parse-input';
import { handler } from '#lib/server/http/handler';
import { readFreeTimes } from '#lib/server/tours/free-times';

const querySchema = z.object({ listingId: z.guid('Please choose a listing') });

export const GET = handler(async ({ nextUrl }) => {
  const { listingId } = parseInput(querySchema, Object.fromEntries(nextUrl.searchParams));
  const [times] = await readFreeTimes([listingId]);
  return Response.json({ slots: times?.slots ?? [] });
});
