'use client';

import { use, useLayoutEffect } from 'react';
import { FormContext } from '#components/ui/form-state';
import { setDraftOwner } from '#lib/browser/drafts/store';

/** An admin's drafts last from here to here: nobody who uses the browser next finds them. */
export function SignOutButton({ adminId }: { adminId: string }) {
  // A sign-out that failed leaves them the owner.
  const { problem } = use(FormContext);
  useLayoutEffect(() => setDraftOwner(adminId), [adminId, problem]);
  return (
    <button onClick={() => setDraftOwner(false)} className="link py-1">
      Sign out
    </button>
  );
}
