import type { Commute } from '#lib/domain/listings/listing';

export const MAX_TEAM_SIZE = 50;
export const MAX_TEAM_TEXT = 10_000;
export const TEAM_PAGE = '/team-commute';

/** Homes travel in this cookie and never in an address, which logs, referrers and shared links would keep. */
export const TEAM_COOKIE = 'team';
/** Scripts can read this one. It says only that there is a team, and changes when the team does. */
export const TEAM_STAMP_COOKIE = 'team_stamp';
export const TEAM_COOKIE_DAYS = 30;

/** Asks for a listing's page with the visitor's commutes in it, which needs no script. */
export const COMMUTE_PARAM = 'commute';
export const withCommutes = (path: string) => `${path}?${COMMUTE_PARAM}=1`;

/** The form for a team, which leads back to `path` when it is done. */
export const teamPageFor = (path: string) => `${TEAM_PAGE}?${new URLSearchParams({ back: path })}`;

/** Where the form leads: a page of this site, which cannot be sorted by commute once the team is gone. */
export function wayBack(asked: string | null, hasTeam: boolean) {
  const isLocal = asked !== null && /^\/(?![/\\])[!-~]*$/.test(asked);
  const url = new URL(isLocal ? asked : '/?sort=commute#properties', 'http://site');
  if (!hasTeam && url.searchParams.get('sort') === 'commute') url.searchParams.delete('sort');
  if (!hasTeam) url.searchParams.delete(COMMUTE_PARAM);
  return url.pathname.replace(/^\/+/, '/') + url.search + url.hash;
}

/** Past this, most people take a bus to the train, which the estimates do not know of. */
export const LONG_WALK_MINUTES = 20;

/** `size` is the people who are counted. `notes` say who is not, and what the times rest on. */
export type TeamSummary = { size: number; notes: string[] };

/** By listing id. */
export type TeamCommutes = { team: TeamSummary; commutes: Record<string, Commute | null> };

/** A line that cannot be timed. It `isQuestion` when it could mean several places. */
export type LineProblem = { line: number; text: string; message: string; isQuestion: boolean };

/** Why a team was not saved. */
export type TeamAttempt = { understood: number; problems: LineProblem[] };
