'use client';

import { useRouter } from 'next/navigation';
import { lazy, Suspense, useEffect } from 'react';
import useSWR from 'swr';
import { getJson } from '#lib/browser/get-json';
import { relayLeads } from '#lib/browser/lead-form';
import { overlay } from '#lib/browser/overlays';
import { waitingToasts } from '#lib/browser/toasts';
import { POLL_SECONDS } from '#lib/domain/shortlists/limits';
import { shortlistApi } from '#lib/domain/shortlists/pages';

const InquiryPanel = lazy(() => import('#components/inquiries/inquiry-panel'));
const TourPanel = lazy(() => import('#components/inquiries/tour-panel'));
const Toasts = lazy(() => import('#components/site/toasts'));

const POLL_MS = POLL_SECONDS * 1000;

/** Shared components link with `Link`. From here the public site must open as a new document, which never saw this address. */
function leavePlainly({ target }: MouseEvent) {
  const link = (target as Element).closest<HTMLAnchorElement>('a[data-link]');
  if (link && link.pathname !== location.pathname) link.removeAttribute('data-link');
}

/** Redraws the page when the list changes, and shows the site's own Inquire and Tour panels, whose leads the list follows. */
export function LiveList({ token, stamp }: { token: string; stamp: string }) {
  const router = useRouter();
  const open = overlay.useValue();
  const hasToasted = waitingToasts.useValue() !== null;
  const { error, mutate } = useSWR(shortlistApi(token, 'stamp'), getJson<{ stamp: string | null }>, {
    refreshInterval: POLL_MS,
    dedupingInterval: 0,
    focusThrottleInterval: 0,
    onSuccess: (latest) => latest.stamp !== stamp && router.refresh(),
    onErrorRetry: (_error, _key, _config, retry) => setTimeout(retry, POLL_MS),
  });

  useEffect(() => relayLeads(shortlistApi(token, 'leads')), [token]);
  // A panel that closes may have sent a lead.
  useEffect(() => (open ? () => void mutate() : undefined), [open, mutate]);
  useEffect(() => {
    addEventListener('click', leavePlainly, true);
    return () => removeEventListener('click', leavePlainly, true);
  }, []);

  return (
    <>
      <p
        role="status"
        className="mb-3 rounded-md border border-brick p-3 text-sm font-medium empty:hidden print:hidden"
      >
        {error && 'The site cannot be reached, so this list may be behind. It will catch up by itself.'}
      </p>
      <Suspense>
        {open?.name === 'inquiry' && <InquiryPanel listings={open.listings} />}
        {open?.name === 'tour' && <TourPanel listing={open.listing} />}
      </Suspense>
      <div aria-live="polite">
        <Suspense>{hasToasted && <Toasts />}</Suspense>
      </div>
    </>
  );
}
