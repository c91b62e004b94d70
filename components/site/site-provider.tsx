'use client';

import { lazy, Suspense, useCallback, useEffect, useMemo, useState, type ReactNode } from 'react';
import { SkipOnError } from '#components/ui/skip-on-error';
import { useIsLoaded } from '#components/ui/use-is-loaded';
import { noteFirstTouch } from '#lib/browser/first-touch';
import { followSavedList } from '#lib/browser/saved-list';
import { SiteContext, type BrowserSite } from '#lib/browser/site-context';
import { removeStaleMetadata } from '#lib/browser/stale-metadata';
import type { LiveState } from '#lib/domain/site/site';

// Nothing on the first screen needs it.
const Presence = lazy(() => import('./presence'));

const isSame = (first: LiveState, second: LiveState) => JSON.stringify(first) === JSON.stringify(second);

/** Gives interactive components the site's settings, with its switches as they stand now. */
export function SiteProvider({ site, children }: { site: BrowserSite; children: ReactNode }) {
  const [live, setLive] = useState(site.live);
  // Every card reads the site, so a poll that brings no news must not render them again.
  const onLive = useCallback((next: LiveState) => setLive((last) => (isSame(last, next) ? last : next)), []);
  const value = useMemo(() => ({ ...site, live }), [site, live]);
  const isLoaded = useIsLoaded();
  useEffect(followSavedList, []);
  useEffect(noteFirstTouch, []);
  useEffect(removeStaleMetadata, []);

  return (
    <SiteContext value={value}>
      {children}
      <SkipOnError>
        <Suspense>{isLoaded && <Presence onLive={onLive} />}</Suspense>
      </SkipOnError>
    </SiteContext>
  );
}
