'use client';

import { useSyncExternalStore } from 'react';
import { ownTimeText } from '#lib/domain/tours/wording';

let zone: string | undefined;
const never = () => () => {};
const ownZone = () => (zone ??= Intl.DateTimeFormat().resolvedOptions().timeZone);

/** Undefined on the server, which cannot know it. */
export const useOwnZone = () => useSyncExternalStore(never, ownZone, () => undefined);

/** The visitor's own time, where it is not New York's. */
export function OwnTime({ at }: { at: string }) {
  const timeZone = useOwnZone();
  const own = timeZone && ownTimeText(at, timeZone);
  return own && <span className="font-normal whitespace-nowrap text-muted">({own} your time)</span>;
}
