import { Checkbox, TextField } from '#components/ui/field';
import type { useLeadForm } from '#lib/browser/use-lead-form';
import { Honeypot } from './honeypot';

type Props = { form: ReturnType<typeof useLeadForm> };

export function SenderFields({ form: { field }, asksCompany }: Props & { asksCompany?: boolean }) {
  return (
    <>
      <TextField label="Name" autoComplete="name" {...field('name')} />
      {asksCompany && <TextField label="Company" autoComplete="organization" isOptional {...field('company')} />}
      <TextField label="Email" type="email" autoComplete="email" {...field('email')} />
      <TextField label="Phone" type="tel" autoComplete="tel" isOptional {...field('phone')} />
    </>
  );
}

/** `about` names the spaces. A form that has some is a tenant's, and says that it is free. */
export function ConsentAndSend({ form, about, label }: Props & { about?: string; label: string }) {
  return (
    <>
      <Honeypot {...form.field('website')} />
      <Checkbox {...form.checkbox('consent')}>I consent to being contacted{about && ` about ${about}`}</Checkbox>
      <button aria-disabled={form.isSending} className="button button-primary">
        {form.isSending ? 'Sending...' : label}
      </button>
      <p className="text-center text-xs text-muted">
        {about && 'Free for tenants. '}See our{' '}
        <a href="/privacy" target="_blank" className="link">
          privacy policy
        </a>
        .
      </p>
    </>
  );
}
