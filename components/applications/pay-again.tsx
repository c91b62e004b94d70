'use client';

import { useEffect, type ReactNode } from 'react';
import { Form } from '#components/forms/form';
import type { FormAction } from '#lib/domain/forms/outcome';

type Props = { action: FormAction<{ url: string }>; token: string; children: ReactNode };

/** The content security policy lets no form lead to another site, so the action answers with a link to follow. */
function StripeLink({ url }: { url: string }) {
  useEffect(() => location.assign(url), [url]);
  return (
    <a href={url} className="button button-primary">
      Continue to Stripe
    </a>
  );
}

export function PayAgain({ action, token, children }: Props) {
  return (
    <Form action={action} fields={{ token }} worksWithoutScript report="above" className="contents">
      {({ url }) => (url ? <StripeLink url={url} /> : children)}
    </Form>
  );
}
