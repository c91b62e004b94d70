'use client';

import { startTransition, useEffect } from 'react';
import type { FormAction } from '#lib/domain/forms/outcome';

/** Says that a person has the page in view. A mail scanner that only fetches it says nothing. If this fails, the page's button remains. */
export function OpenedLink({ token, action }: { token: string; action: FormAction }) {
  useEffect(() => {
    function tell() {
      if (document.hidden) return;
      document.removeEventListener('visibilitychange', tell);
      const form = new FormData();
      form.set('token', token);
      startTransition(async () => void (await action(form).catch(() => null)));
    }
    document.addEventListener('visibilitychange', tell);
    tell();
    return () => document.removeEventListener('visibilitychange', tell);
  }, [token, action]);
  return null;
}
