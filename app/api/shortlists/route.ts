import { handler, readJson } from '#lib/server/http/handler';
import { createShortlist, knownShortlists } from '#lib/server/shortlists/create-shortlist';

export const GET = handler(async () => Response.json({ shortlists: await knownShortlists() }));

export const POST = handler(async (request) =>
  Response.json({ path: await createShortlist(await readJson(request), request.headers) }, { status: 201 }),
);
