import { redirect } from 'next/navigation';
import { AccountScreen } from '#components/admin/account-screen';
import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { TextField } from '#components/ui/field';
import { pageAfterSignIn } from '#lib/domain/admin/sign-in';
import { markOf } from '#lib/domain/brand/look';
import { currentAdmin } from '#lib/server/admin/session';
import { getSite } from '#lib/server/site/queries';
import { queryOf, type BrandProps, type QueryProps } from '../../page-props';
import { signInAction } from '../actions';

export const metadata = { title: 'Sign in' };

export default async function SignInPage(props: BrandProps & QueryProps) {
  const asked = (await queryOf(props)).get('next');
  const next = pageAfterSignIn(asked);
  // They have signed in since, in another tab.
  if (asked && (await currentAdmin())) redirect(next);
  const site = await getSite((await props.params).brand);
  return (
    <AccountScreen
      mark={markOf(site)}
      title="Admin sign-in"
      link={{ href: '/reset-password', label: 'Forgot your password?' }}
    >
      <Form action={signInAction} fields={{ next }} worksWithoutScript className="grid gap-4">
        <TextField label="Email" name="email" type="email" autoComplete="username" />
        <TextField label="Password" name="password" type="password" autoComplete="current-password" />
        <SubmitButton>Sign in</SubmitButton>
      </Form>
    </AccountScreen>
  );
}
