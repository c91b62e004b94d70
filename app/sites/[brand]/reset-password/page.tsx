import type { Metadata } from 'next';
import { AccountScreen } from '#components/admin/account-screen';
import { NewPasswordFields } from '#components/admin/new-password-fields';
import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { TextField } from '#components/ui/field';
import { Link } from '#components/ui/link';
import { markOf } from '#lib/domain/brand/look';
import { canMailResetLinks } from '#lib/server/admin/reset-links';
import { getSite } from '#lib/server/site/queries';
import { queryOf, type BrandProps, type QueryProps } from '../page-props';
import { askForLinkAction, resetPasswordAction } from './actions';

export const revalidate = 0;
export const metadata: Metadata = {
  title: 'Reset your password',
  robots: { index: false, follow: false },
  referrer: 'strict-origin',
};

/** Opening a link spends nothing, since mail scanners open links too. */
export default async function ResetPasswordPage(props: BrandProps & QueryProps) {
  const site = await getSite((await props.params).brand);
  const tokenHash = (await queryOf(props)).get('token_hash');
  if (tokenHash) {
    return (
      <AccountScreen
        mark={markOf(site)}
        title="Choose a password"
        link={{ href: '/reset-password', label: 'Ask for a new link' }}
      >
        <Form
          key="choose"
          action={resetPasswordAction}
          fields={{ token_hash: tokenHash }}
          worksWithoutScript
          className="grid gap-4"
        >
          <NewPasswordFields />
          <SubmitButton>Save and sign in</SubmitButton>
        </Form>
      </AccountScreen>
    );
  }
  return (
    <AccountScreen
      mark={markOf(site)}
      title="Reset your password"
      link={{ href: '/admin/sign-in', label: 'Back to sign-in' }}
    >
      <p className="text-muted">
        This page is for admins. Landlords{' '}
        <Link href="/landlord/sign-in" className="link">
          sign in here
        </Link>
        .{' '}
        {(await canMailResetLinks())
          ? 'Enter your address, and we will mail you a link to choose a new one.'
          : 'This site cannot send mail yet. A link that you ask for waits for an hour with whoever runs its server.'}
      </p>
      <Form key="ask" action={askForLinkAction} worksWithoutScript className="grid gap-4">
        <TextField label="Email" name="email" type="email" autoComplete="username" />
        <SubmitButton>Send the link</SubmitButton>
      </Form>
    </AccountScreen>
  );
}
