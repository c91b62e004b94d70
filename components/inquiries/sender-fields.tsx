import { use } from 'react';
import { Honeypot } from '#components/forms/honeypot';
import { SubmitButton } from '#components/forms/submit-button';
import { Checkbox } from '#components/ui/checkbox';
import { TextField } from '#components/ui/field';
import { SiteContext } from '#lib/browser/site-context';
import { asSentence } from '#lib/domain/site/claims';

export function SenderFields({ asksCompany }: { asksCompany?: boolean }) {
  return (
    <>
      <TextField label="Name" autoComplete="name" name="name" />
      {asksCompany && <TextField label="Company" autoComplete="organization" isOptional name="company" />}
      <TextField label="Email" type="email" autoComplete="email" name="email" />
      <TextField label="Phone" type="tel" autoComplete="tel" isOptional name="phone" />
    </>
  );
}

/** `about` names the spaces. A form that has some is a tenant's, and says what tenants pay. */
export function ConsentAndSend({ about, label }: { about?: string; label: string }) {
  const claim = use(SiteContext)?.tenant_claim;
  return (
    <>
      <Honeypot name="website" />
      <Checkbox name="consent">I consent to being contacted{about && ` about ${about}`}</Checkbox>
      <SubmitButton pending="Sending...">{label}</SubmitButton>
      <p className="text-center text-xs text-muted">
        {about && claim && `${asSentence(claim)} `}See our{' '}
        <a href="/privacy" target="_blank" className="link">
          privacy policy
        </a>
        .
      </p>
    </>
  );
}
