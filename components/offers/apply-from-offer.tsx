'use client';

import { lazy, Suspense, useState } from 'react';
import { draftFor } from '#lib/browser/application-draft';
import { overlay } from '#lib/browser/overlays';
import type { AppliedFor } from '#lib/domain/applications/application';
import type { Answers } from '#lib/domain/applications/form';

const ApplicationDialog = lazy(() => import('#components/applications/application-dialog'));
const Toasts = lazy(() => import('#components/site/toasts'));

/** It opens on the tenant's own page, so that their details pass through no address. */
export function ApplyFromOffer({ space, answers }: { space: AppliedFor; answers: Answers }) {
  const isOpen = overlay.usePart((open) => open?.name === 'application');
  const [wasOpened, setWasOpened] = useState(false);

  function open() {
    const draft = draftFor(space);
    if (!wasOpened) draft.change({ answers: { ...draft.get().answers, ...answers } });
    setWasOpened(true);
    overlay.set({ name: 'application', space });
  }

  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={open} className="button button-primary noscript:hidden">
        Continue to the application
      </button>
      <Suspense>{isOpen && <ApplicationDialog space={space} />}</Suspense>
      <div aria-live="polite" className="absolute">
        <Suspense>{wasOpened && <Toasts />}</Suspense>
      </div>
    </>
  );
}
