'use client';

import { startTransition, useEffect, useState, type ReactNode } from 'react';
import type { FormAction } from '#lib/domain/forms/outcome';

type Props = { token: string; action: FormAction; children: ReactNode };

/**
 * Says that a person has the page in view, which a mail scanner that only fetches it does not. `children` asks for a
 * press instead, without script or after a failure.
 */
export function OpenedLink({ token, action, children }: Props) {
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    function tell() {
      if (document.hidden) return;
      document.removeEventListener('visibilitychange', tell);
      const form = new FormData();
      form.set('token', token);
      startTransition(async () =>
        setFailed(
          await action(form).then(
            ({ problem }) => Boolean(problem),
            () => true,
          ),
        ),
      );
    }
    document.addEventListener('visibilitychange', tell);
    tell();
    return () => document.removeEventListener('visibilitychange', tell);
  }, [token, action]);
  return <div className={hasFailed ? undefined : 'hidden noscript:block'}>{children}</div>;
}
