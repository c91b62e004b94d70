/** A part of the site that needs a sign-in. Its sign-in page, and any page under that, needs none. */
export type Area = { root: string; home: string; signInPage: string };

export const DESK: Area = { root: '/admin', home: '/admin/dashboard', signInPage: '/admin/sign-in' };
export const WORKSPACE: Area = { root: '/landlord', home: '/landlord', signInPage: '/landlord/sign-in' };

const NOWHERE = 'https://nowhere.invalid';

export const isUnder = (root: string, path: string) => path === root || path.startsWith(`${root}/`);

/** The area's page that `asked` names, or else its home. No link can make signing in lead anywhere else. */
export function pageAfterSignIn(asked: unknown, { root, home, signInPage } = DESK) {
  const url = typeof asked === 'string' && URL.canParse(asked, NOWHERE) ? new URL(asked, NOWHERE) : null;
  if (url?.origin !== NOWHERE || !url.pathname.startsWith(`${root}/`) || isUnder(signInPage, url.pathname)) return home;
  // Next.js adds this to its own requests.
  if (url.searchParams.has('_rsc')) url.searchParams.delete('_rsc');
  return url.pathname + url.search;
}

export function signInPageFor(asked: string, area = DESK) {
  const next = pageAfterSignIn(asked, area);
  return next === area.home ? area.signInPage : `${area.signInPage}?${new URLSearchParams({ next })}`;
}
