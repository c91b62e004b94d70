'use client';

import type { ReactNode } from 'react';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { useSite } from '#lib/browser/site-context';

export function BuildingsComingSoon() {
  const search = (
    <Link href="/" className="button button-ink">
      Search spaces
    </Link>
  );
  return (
    <div className="page pt-12">
      <Notice as="h1" icon="building" title="Buildings: Coming Soon!" actions={search}>
        The building directory is not open yet. Every space is in the search.
      </Notice>
    </div>
  );
}

/** Takes an open page away when the building pages are switched off. */
export function BuildingsSwitch({ children }: { children: ReactNode }) {
  return useSite().live.buildings_page_enabled ? <div className="page">{children}</div> : <BuildingsComingSoon />;
}
