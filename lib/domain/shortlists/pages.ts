export type Role = 'owner' | 'editor' | 'viewer';

export const VIEWS = { spaces: 'Spaces', compare: 'Compare', day: 'Plan a day', team: 'Team' };
export type View = keyof typeof VIEWS;

export function shortlistPath(token: string, view: View = 'spaces', params: [string, string][] = []) {
  const query = new URLSearchParams(view === 'spaces' ? params : [['view', view], ...params]).toString();
  return `/shortlist/${token}${query && `?${query}`}`;
}

export const shortlistApi = (token: string, part: string) => `/api/shortlist/${token}/${part}`;

export const PHOTO_SIZES = { small: 480, large: 1600 } as const;
export const shortlistPhotoUrl = (token: string, id: string, size: keyof typeof PHOTO_SIZES) =>
  shortlistApi(token, `photos/${id}?size=${size}`);

/** A list that a browser is on, for its My List panel. */
export type KnownShortlist = { title: string; path: string; isCollecting: boolean };
