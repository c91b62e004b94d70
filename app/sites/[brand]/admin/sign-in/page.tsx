import { AccountForm } from '#components/admin/account-form';
import { AccountScreen } from '#components/admin/account-screen';
import { TextField } from '#components/ui/field';
import { getSite } from '#lib/server/site/queries';
import type { BrandProps } from '../../page-props';
import { signInAction } from '../actions';

export const metadata = { title: 'Sign in' };

export default async function SignInPage({ params }: BrandProps) {
  const { name } = await getSite((await params).brand);
  return (
    <AccountScreen
      siteName={name}
      title="Admin sign-in"
      link={{ href: '/reset-password', label: 'Forgot your password?' }}
    >
      <AccountForm action={signInAction} button="Sign in" asksEmail>
        <TextField label="Password" name="password" type="password" autoComplete="current-password" />
      </AccountForm>
    </AccountScreen>
  );
}
