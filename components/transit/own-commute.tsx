'use client';

// A cached page is the same for everyone, so a visitor's team is added to it here, in the browser.
import { lazy, Suspense, type ReactNode } from 'react';
import { SkipOnError } from '#components/ui/skip-on-error';
import { useTeamStamp } from '#lib/browser/use-team-stamp';
import type { Listing } from '#lib/domain/listings/listing';
import { CommuteLine } from './commute-line';
import type { Wanted } from './fetched-commute';

const Fetched = lazy(() => import('./fetched-commute'));

/** A listing's commute, the notes under it, or the note above results. A visitor with no team loads and asks for nothing. */
export function OwnCommute(wanted: Wanted) {
  const stamp = useTeamStamp();
  return (
    stamp && (
      <SkipOnError>
        <Suspense>
          <Fetched {...wanted} stamp={stamp} />
        </Suspense>
      </SkipOnError>
    )
  );
}

/** A private page comes with the commute. */
export function ListingCommute({ id, commute, className }: Pick<Listing, 'id' | 'commute'> & { className: string }) {
  return commute ? <CommuteLine {...{ commute, className }} /> : <OwnCommute {...{ id, className }} />;
}

export const IfTeam = ({ children, otherwise }: { children: ReactNode; otherwise: ReactNode }) =>
  useTeamStamp() ? children : otherwise;
