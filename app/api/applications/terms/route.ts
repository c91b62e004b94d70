import { currentAdmin } from '#lib/server/admin/session';
import { termsFor } from '#lib/server/applications/terms';
import { handler } from '#lib/server/http/handler';
import { getSiteSettings } from '#lib/server/site/queries';

// Cached pages read no cookies, so this is how a listing learns that an admin is looking.
export const GET = handler(async () => {
  const isAdmin = Boolean(await currentAdmin());
  return Response.json(termsFor(await getSiteSettings(), isAdmin));
});
