export const SIGN_IN_PAGE = '/admin/sign-in';
const HOME = '/admin/dashboard';
const NOWHERE = 'https://nowhere.invalid';

/** The admin page that `asked` names, or else the dashboard. No link can make signing in lead anywhere else. */
export function pageAfterSignIn(asked: unknown) {
  const url = typeof asked === 'string' && URL.canParse(asked, NOWHERE) ? new URL(asked, NOWHERE) : null;
  if (url?.origin !== NOWHERE || !url.pathname.startsWith('/admin/') || url.pathname === SIGN_IN_PAGE) return HOME;
  // Next.js adds this to its own requests.
  if (url.searchParams.has('_rsc')) url.searchParams.delete('_rsc');
  return url.pathname + url.search;
}

export function signInPageFor(asked: string) {
  const next = pageAfterSignIn(asked);
  return next === HOME ? SIGN_IN_PAGE : `${SIGN_IN_PAGE}?${new URLSearchParams({ next })}`;
}
