'use client';

import { useRouter } from 'next/navigation';
import { lazy, Suspense, useEffect, useRef, useState } from 'react';
import { overlay } from '#lib/browser/overlays';
import type { Applying } from '#lib/domain/offers/application';

const ApplicationDialog = lazy(() => import('#components/applications/application-dialog'));
const Toasts = lazy(() => import('#components/site/toasts'));

/** It opens on the tenant's own page, so that their details pass through no address. The dialog outlasts the button, for a payment. */
export function ApplyFromOffer({ space: listed, invitation, sent }: Applying) {
  const router = useRouter();
  const isOpen = overlay.usePart((open) => open?.name === 'application');
  const [wasOpened, setWasOpened] = useState(false);
  const space = { ...listed, invitation: { ...invitation, refresh: () => router.refresh() } };

  const link = useRef<HTMLAnchorElement>(null);
  const hasJustSent = wasOpened && !isOpen && sent !== null;
  // The button that would take the focus back has gone.
  useEffect(() => void (hasJustSent && link.current?.focus()), [hasJustSent]);

  function open() {
    setWasOpened(true);
    overlay.set({ name: 'application', space });
  }

  return (
    <div>
      <p role="status" className="text-sm empty:hidden">
        {sent && (
          <>
            <strong className="font-semibold">{sent.title}.</strong>{' '}
            <a ref={link} href={sent.href} className="link inline-block py-0.5">
              {sent.isDue ? 'Finish your application' : 'See where it stands'}
            </a>
          </>
        )}
      </p>
      {!sent && (
        <>
          <button type="button" aria-haspopup="dialog" onClick={open} className="button button-primary noscript:hidden">
            Continue to the application
          </button>
          <p className="hidden text-sm noscript:block">The next step is the application, which needs JavaScript.</p>
        </>
      )}
      <Suspense>{isOpen && <ApplicationDialog space={space} />}</Suspense>
      <div aria-live="polite" className="absolute">
        <Suspense>{wasOpened && <Toasts />}</Suspense>
      </div>
    </div>
  );
}
