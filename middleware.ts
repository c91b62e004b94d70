import { NextResponse, type NextRequest } from 'next/server';
import { submittedMapUrl } from '#lib/domain/map/read-map';
import { DEMOGRAPHICS_PATH } from '#lib/domain/records/pages';
import { submittedSearch } from '#lib/domain/search/read-search';
import { SEARCH_PARAMS, searchUrl } from '#lib/domain/search/search-url';
import { filteredTwin } from '#lib/domain/site/filtered-pages';
import { hasPage, UNLISTED_PAGES } from '#lib/domain/site/pages';
import { TEAM_COOKIE } from '#lib/domain/transit/team';
import { withAdminSession } from '#lib/server/admin/guard-request';
import { refuseBadForm } from '#lib/server/http/form-guard';
import { requestBrand } from '#lib/server/http/visitor';
import { findPage } from '#lib/server/site/find-page';
import { logMissingPage } from '#lib/server/site/log';

export const config = {
  runtime: 'nodejs',
  matcher: '/((?!api/|_next/|__nextjs|photos/|sitemaps/|sitemap\\.xml$|robots\\.txt$|icon\\.svg$).*)',
};

const SIGN_IN = '/admin/sign-in';
const SEARCHABLE_PAGE = /^\/(neighborhoods\/[^/]+)?$/;
const PAGE_WITH_TEAM_TWIN = /^\/(listings|boroughs|buildings)\//;

/** Sends each request to its brand's copy of the page, and answers 404 and 308 before any page is rendered. */
export async function middleware(request: NextRequest) {
  const { pathname, search, searchParams } = new URL(request.url);
  // A browser would keep a 308 for good, and an admin can undo a merge or a new slug.
  const redirect = (path: string, status: 307 | 308) =>
    NextResponse.redirect(new URL(path, request.url), { status, headers: { 'cache-control': 'no-cache' } });
  const show = (path: string, init?: Parameters<typeof NextResponse.rewrite>[1]) =>
    NextResponse.rewrite(
      new URL(`/sites/${requestBrand(request.headers)}${path.replace(/\/$/, '')}${search}`, request.url),
      init,
    );
  // One cached page answers every unknown address, so they cannot fill the cache.
  const missing = () => {
    logMissingPage(pathname);
    return show('/missing', { status: 404 });
  };

  const refusal = await refuseBadForm(request);
  if (refusal) return refusal;

  if (pathname === '/favicon.ico') return redirect('/icon.svg', 308);
  if (pathname === '/search' && searchParams.has('map')) return redirect(submittedMapUrl(searchParams), 307);
  if (pathname === '/search') return redirect(searchUrl(submittedSearch(searchParams)), 307);

  if (pathname === '/admin' || pathname.startsWith('/admin/')) {
    // An action refuses by itself, with a message that leaves the form as it was typed.
    const mayPass = pathname === SIGN_IN || (request.method === 'POST' && request.headers.has('next-action'));
    return withAdminSession(request, (isAdmin) =>
      isAdmin || mayPass ? show(pathname, { request }) : redirect(SIGN_IN, 307),
    );
  }

  if (UNLISTED_PAGES.includes(pathname)) return show(pathname);

  // Commutes are one visitor's, so they are shown by a page's uncached twin.
  const hasTeam = Boolean(request.cookies.get(TEAM_COOKIE)?.value);
  const page = hasTeam && PAGE_WITH_TEAM_TWIN.test(pathname) ? `${pathname}/team` : pathname;

  if (pathname === '/census-data') return show(DEMOGRAPHICS_PATH);
  const twin = filteredTwin(pathname, searchParams);
  if (twin) return show(twin);

  if (!hasPage(pathname)) {
    // With the database away, the page may still be cached. It is never taken for missing.
    const path = await findPage(pathname).catch(() => pathname);
    if (!path) return missing();
    return path === pathname ? show(page) : redirect(path + search, 308);
  }

  const isFiltered =
    SEARCHABLE_PAGE.test(pathname) && (hasTeam || [...SEARCH_PARAMS, 'price'].some((name) => searchParams.get(name)));
  return show(isFiltered ? `${pathname.replace(/\/$/, '')}/filtered` : page);
}
