import type { Metadata } from 'next';
import { AccountScreen } from '#components/admin/account-screen';
import { NewPasswordFields } from '#components/admin/new-password-fields';
import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { Link } from '#components/ui/link';
import { WORKSPACE } from '#lib/domain/admin/sign-in';
import { markOf } from '#lib/domain/brand/look';
import { linkOfToken } from '#lib/server/landlords/links';
import { currentMember } from '#lib/server/landlords/session';
import { getSite } from '#lib/server/site/queries';
import { queryOf, type BrandProps, type QueryProps } from '../../../page-props';
import { enterByLinkAction } from '../actions';

export const metadata: Metadata = { title: 'Sign in', referrer: 'strict-origin' };

/** Opening a link spends nothing, since mail scanners open links too. */
export default async function LinkPage(props: BrandProps & QueryProps) {
  const token = (await queryOf(props)).get('token') ?? '';
  const [site, link] = await Promise.all([getSite((await props.params).brand), linkOfToken(token)]);
  if (!link)
    return (
      <AccountScreen
        mark={markOf(site)}
        title="This link no longer works"
        link={{ href: '/', label: 'Back to the site' }}
      >
        <p className="text-muted">A link works once, and for a limited time. An invitation may also be withdrawn.</p>
        <Link href={WORKSPACE.signInPage} className="button button-primary">
          {(await currentMember()) ? 'Open your workspace' : 'Ask for a new link'}
        </Link>
      </AccountScreen>
    );

  return (
    <AccountScreen
      mark={markOf(site)}
      title={`${link.invitationId ? 'Join' : 'Sign in to'} ${link.landlord.name}`}
      link={{ href: WORKSPACE.signInPage, label: 'Use another address' }}
    >
      <p className="text-muted wrap-anywhere">
        This link is for <b className="text-ink">{link.email}</b>. You need no password, since we can always mail you
        another link. If you choose one here, it replaces any that you had.
      </p>
      <Form action={enterByLinkAction} fields={{ token }} worksWithoutScript className="grid gap-4">
        <input hidden readOnly autoComplete="username" value={link.email} />
        <NewPasswordFields isOptional />
        <SubmitButton>{link.invitationId ? 'Join' : 'Sign in'}</SubmitButton>
      </Form>
    </AccountScreen>
  );
}
