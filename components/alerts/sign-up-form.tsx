import { Link } from '#components/ui/link';
import type { FormAction } from '#lib/domain/forms/outcome';
import { EmailForm } from './email-form';

/** With `search` it asks for an alert, and without for the digest. */
export function SignUpForm({ action, search }: { action: FormAction; search?: string }) {
  const isDigest = search === undefined;
  return (
    <>
      <EmailForm
        action={action}
        fields={isDigest ? {} : { search }}
        button={isDigest ? 'Get the digest' : 'Save alert'}
      />
      <p className="mt-3 text-sm text-muted">
        We send you a link to confirm first. You need no account, and every e-mail lets you unsubscribe. See our{' '}
        <Link href="/privacy" className="link">
          privacy policy
        </Link>
        .
      </p>
    </>
  );
}
