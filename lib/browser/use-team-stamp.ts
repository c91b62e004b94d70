import { useSyncExternalStore } from 'react';
import { TEAM_STAMP_COOKIE } from '#lib/domain/transit/team';

const STAMP = new RegExp(`(?:^|; )${TEAM_STAMP_COOKIE}=(\\w+)`);

const readStamp = () => STAMP.exec(document.cookie)?.[1];

const STAMP_EVENT = 'team-stamp';
// The team may have been changed in another tab.
const EVENTS = ['focus', STAMP_EVENT];

/** For after a request whose reply may have set the stamp. */
export const rereadTeamStamp = () => void dispatchEvent(new Event(STAMP_EVENT));

function subscribe(changed: () => void) {
  for (const name of EVENTS) addEventListener(name, changed);
  return () => EVENTS.forEach((name) => removeEventListener(name, changed));
}

/** Undefined for a visitor with no team, and new each time that the team is saved. */
export const useTeamStamp = () => useSyncExternalStore(subscribe, readStamp, () => undefined);
