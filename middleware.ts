import { NextResponse, type NextRequest } from 'next/server';
import { DESK, isUnder, signInPageFor, WORKSPACE } from '#lib/domain/admin/sign-in';
import { newYorkDate } from '#lib/domain/calendar';
import { isDecodable, matchRoute, pageFor } from '#lib/domain/routes/match-route';
import { MISSING_PAGE } from '#lib/domain/routes/route-table';
import { adminOf } from '#lib/server/admin/current-admin';
import { withSession } from '#lib/server/admin/guard-request';
import { refuseBadForm } from '#lib/server/http/form-guard';
import { errorResponse } from '#lib/server/http/handler';
import { requestBrand } from '#lib/server/http/visitor';
import { memberOf } from '#lib/server/landlords/current-member';
import { findPage } from '#lib/server/routes/find-page';
import { logMissingPage } from '#lib/server/site/log';

export const config = {
  runtime: 'nodejs',
  matcher: [
    '/((?!api/|_next/|__nextjs|photos/|sitemaps/|sitemap\\.xml$|robots\\.txt$|icon\\.svg$).*)',
    // Next.js answers 500 to a handler's path that it cannot decode.
    '/((?:api|photos|sitemaps)/.*%.*)',
  ],
};

const HANDLER = /^\/(api|photos|sitemaps)\//;

// The launcher keeps a twin's reply, and is told of each edit. A CDN is not, so it is asked to keep none.
const SHARED_TWIN = { 'cache-control': 'public, max-age=0, s-maxage=20', 'cdn-cache-control': 'no-store' };
const PRIVATE = { 'cache-control': 'private, no-store' };
// A browser would keep a 308 for good, and an admin can undo a merge or a new slug.
const ASK_AGAIN = { 'cache-control': 'no-cache' };

/** A page that never sees a cookie cannot vary by one. */
function withoutCookies(request: NextRequest) {
  if (!request.headers.has('cookie')) return undefined;
  const headers = new Headers(request.headers);
  headers.delete('cookie');
  return { headers };
}

/** Sends each request to its brand's copy of the page, and answers 404 and 308 before any page is rendered. */
export async function middleware(request: NextRequest) {
  const { pathname, search, searchParams } = new URL(request.url);
  const redirect = (path: string, status: 307 | 308, headers = ASK_AGAIN) =>
    NextResponse.redirect(new URL(path, request.url), { status, headers });
  const show = (path: string, init?: Parameters<typeof NextResponse.rewrite>[1]) =>
    NextResponse.rewrite(
      new URL(`/sites/${requestBrand(request.headers)}${path.replace(/\/$/, '')}${search}`, request.url),
      init,
    );
  const missing = () => {
    logMissingPage(pathname);
    return show(MISSING_PAGE, { status: 404 });
  };

  if (HANDLER.test(pathname))
    return isDecodable(pathname) ? NextResponse.next() : errorResponse(400, 'The address has a bad percent-encoding.');

  const refusal = await refuseBadForm(request);
  if (refusal) return refusal;
  if (!isDecodable(pathname)) return missing();

  const area = [DESK, WORKSPACE].find(({ root }) => isUnder(root, pathname));
  if (area) {
    // An action refuses by itself, with a message that leaves the form as it was typed.
    const mayPass =
      isUnder(area.signInPage, pathname) || (request.method === 'POST' && request.headers.has('next-action'));
    return withSession(request, area === DESK ? adminOf : memberOf, (isLetIn) =>
      isLetIn || mayPass ? show(pathname, { request }) : redirect(signInPageFor(pathname + search, area), 307, PRIVATE),
    );
  }

  const route = matchRoute(pathname);
  if (!route) return missing();
  if (route.redirect) return redirect(route.redirect.to(searchParams, newYorkDate(new Date())), route.redirect.status);
  if (route.slugs === 'stored') {
    // With the database away, the page may still be cached. It is never taken for missing.
    const path = await findPage(pathname).catch(() => pathname);
    if (!path) return missing();
    if (path !== pathname) return redirect(path + search, 308);
  }

  const { page, isTwin, isPrivate } = pageFor(route, pathname, searchParams);
  if (request.method === 'POST') return show(page);
  if (isPrivate) return show(page, { headers: PRIVATE });
  return show(page, { request: withoutCookies(request), headers: isTwin ? SHARED_TWIN : undefined });
}
