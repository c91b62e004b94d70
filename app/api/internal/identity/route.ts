import { handler } from '#lib/server/http/handler';
import { answerChallenge } from '#lib/server/launch/challenge';

export const GET = handler(
  async ({ nextUrl }) => new Response(answerChallenge(nextUrl.searchParams.get('challenge') ?? '')),
);
