'use client';

import { use, useLayoutEffect } from 'react';
import { FormContext } from '#components/ui/form-state';
import { setDraftOwner } from '#lib/browser/drafts/store';

/** A signed-in person's drafts last from here to here: nobody who uses the browser next finds them. */
export function SignOutButton({ userId }: { userId: string }) {
  // A sign-out that failed leaves them the owner.
  const { problem } = use(FormContext);
  useLayoutEffect(() => setDraftOwner(userId), [userId, problem]);
  return (
    <button onClick={() => setDraftOwner(false)} className="link py-1">
      Sign out
    </button>
  );
}
