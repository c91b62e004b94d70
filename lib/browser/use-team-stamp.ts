import { useSyncExternalStore } from 'react';
import { TEAM_STAMP_COOKIE } from '#lib/domain/transit/team';

const STAMP = new RegExp(`(?:^|; )${TEAM_STAMP_COOKIE}=(\\w+)`);

const readStamp = () => STAMP.exec(document.cookie)?.[1];

/** The team may have been changed in another tab. */
function onReturn(changed: () => void) {
  addEventListener('focus', changed);
  return () => removeEventListener('focus', changed);
}

/** Undefined for a visitor with no team, and new each time that the team is saved. */
export const useTeamStamp = () => useSyncExternalStore(onReturn, readStamp, () => undefined);
