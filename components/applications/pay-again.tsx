'use client';

import { useEffect } from 'react';
import { useFormOutcome } from '#lib/browser/use-form-outcome';
import type { FormAction } from '#lib/domain/form-outcome';

type Props = { action: FormAction; token: string; label: string };

/** The content security policy lets no form lead to another site, so the action answers with a link to follow. */
export function PayAgain({ action, token, label }: Props) {
  const [{ url, problem }, send, isSending] = useFormOutcome(action);
  useEffect(() => {
    if (url) location.assign(url);
  }, [url]);

  if (url)
    return (
      <a href={url} className="button button-primary">
        Continue to Stripe
      </a>
    );
  return (
    <form action={send} className="contents">
      <input type="hidden" name="token" value={token} />
      {problem && (
        <p role="alert" className="basis-full text-sm font-medium text-brick">
          {problem.replace(/\.?$/, '.')}
        </p>
      )}
      <button aria-disabled={isSending} className="button button-primary">
        {isSending ? 'Processing...' : label}
      </button>
    </form>
  );
}
