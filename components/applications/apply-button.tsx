'use client';

import { useEffect, useState } from 'react';
import { OverlayButton } from '#components/site/overlay-button';
import { getJson } from '#lib/browser/get-json';
import { useSite } from '#lib/browser/site-context';
import type { AppliedFor, Terms } from '#lib/domain/applications/application';

export function ApplyButton({ space, note }: { space: AppliedFor; note: string }) {
  const isOpen = useSite().live.applications_enabled;
  const [isAdmin, setIsAdmin] = useState(false);
  // Not useTerms, which would put a second copy of SWR in every listing's page.
  useEffect(() => {
    if (isOpen) return;
    getJson<Terms>('/api/applications/terms').then(
      ({ admin }) => setIsAdmin(Boolean(admin)),
      () => null,
    );
  }, [isOpen]);
  if (!isOpen && !isAdmin) return null;
  return (
    <div className="mt-4 flex items-center justify-between gap-3 border-t pt-4 text-sm noscript:hidden">
      <p>
        <strong className="block font-semibold">Ready to take it?</strong>
        <span className="text-muted">{isOpen ? note : 'Only admins see this'}</span>
      </p>
      <OverlayButton opens={{ name: 'application', space }} className="button button-ink px-6 tracking-wide">
        APPLY
      </OverlayButton>
    </div>
  );
}
