'use client';

import { useEffect } from 'react';
import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import type { FormAction } from '#lib/domain/forms/outcome';

type Props = { action: FormAction<{ url: string }>; token: string; label: string };

/** The content security policy lets no form lead to another site, so the action answers with a link to follow. */
function StripeLink({ url }: { url: string }) {
  useEffect(() => location.assign(url), [url]);
  return (
    <a href={url} className="button button-primary">
      Continue to Stripe
    </a>
  );
}

export function PayAgain({ action, token, label }: Props) {
  return (
    <Form action={action} fields={{ token }} worksWithoutScript report="above" className="contents">
      {({ url }) => (url ? <StripeLink url={url} /> : <SubmitButton pending="Processing...">{label}</SubmitButton>)}
    </Form>
  );
}
