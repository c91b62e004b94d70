import { AccountScreen } from '#components/admin/account-screen';
import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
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
      <Form action={signInAction} worksWithoutScript className="grid gap-4">
        <TextField label="Email" name="email" type="email" autoComplete="username" />
        <TextField label="Password" name="password" type="password" autoComplete="current-password" />
        <SubmitButton>Sign in</SubmitButton>
      </Form>
    </AccountScreen>
  );
}
