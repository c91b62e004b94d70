import { redirect } from 'next/navigation';
import { AccountScreen } from '#components/admin/account-screen';
import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { TextField } from '#components/ui/field';
import { pageAfterSignIn, WORKSPACE } from '#lib/domain/admin/sign-in';
import { markOf } from '#lib/domain/brand/look';
import { currentMember } from '#lib/server/landlords/session';
import { getSite } from '#lib/server/site/queries';
import { queryOf, type BrandProps, type QueryProps } from '../../page-props';
import { memberSignInAction } from './actions';

export const metadata = { title: 'Sign in' };

export default async function MemberSignInPage(props: BrandProps & QueryProps) {
  const next = pageAfterSignIn((await queryOf(props)).get('next'), WORKSPACE);
  if (await currentMember()) redirect(next);
  const site = await getSite((await props.params).brand);
  return (
    <AccountScreen
      mark={markOf(site)}
      title="Landlord sign-in"
      link={{ href: '/advertise', label: 'New here? List a space' }}
    >
      <Form action={memberSignInAction} fields={{ next }} worksWithoutScript className="grid gap-4">
        <TextField label="Email" name="email" type="email" autoComplete="username" />
        <TextField label="Password" name="password" type="password" autoComplete="current-password" required={false} />
        <SubmitButton>Sign in</SubmitButton>
        <p className="border-t pt-4 text-sm text-muted">No password, or forgotten it? Enter your address above.</p>
        <button name="intent" value="link" className="button">
          Mail me a link
        </button>
      </Form>
    </AccountScreen>
  );
}
