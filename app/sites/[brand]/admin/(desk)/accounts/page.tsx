import { Moment } from '#components/admin/moment';
import { NewPasswordFields } from '#components/admin/new-password-fields';
import { PageHeader } from '#components/admin/page-header';
import { PasswordField } from '#components/backups/password-field';
import { ActionButton } from '#components/forms/action-button';
import { Form } from '#components/forms/form';
import { TextField } from '#components/ui/field';
import { MIN_PASSWORD_LENGTH } from '#lib/domain/admin/passwords';
import { readAccounts } from '#lib/server/admin/manage-admins';
import { requireAdmin } from '#lib/server/admin/session';
import { addAdminAction, changePasswordAction, removeAdminAction } from './actions';

export const metadata = { title: 'Accounts' };

const CARD = 'grid content-start gap-4 rounded-md border bg-surface p-4 sm:p-5';

export default async function AccountsPage() {
  const admin = await requireAdmin();
  const { accounts, canMail } = await readAccounts(admin);
  return (
    <div className="max-w-4xl">
      <PageHeader title="Accounts">
        Every admin can see and change everything here, including who is an admin.
      </PageHeader>
      <ul aria-label="Admins" className="divide-y rounded-md border bg-surface">
        {accounts.map(({ email, granted_at, last_sign_in_at }) => (
          <li key={email} className="flex items-center justify-between gap-4 px-4 py-3 sm:px-5">
            <div className="min-w-0 text-sm text-muted">
              <p className="text-base font-semibold wrap-anywhere text-ink">
                {email} {email === admin.email && <span className="font-normal text-muted">(you)</span>}
              </p>
              <p>
                Added <Moment at={granted_at} />
                {last_sign_in_at && (
                  <>
                    {' '}
                    · Last signed in <Moment at={last_sign_in_at} />
                  </>
                )}
              </p>
            </div>
            {email !== admin.email && (
              <ActionButton
                action={removeAdminAction}
                fields={{ email }}
                confirm={`Remove ${email}? They are signed out at once, and their password stops working.`}
              >
                Remove<span className="sr-only"> {email}</span>
              </ActionButton>
            )}
          </li>
        ))}
      </ul>

      <div className="mt-6 grid grid-cols-1 gap-6 lg:grid-cols-2">
        <Form action={addAdminAction} resets className={CARD}>
          <h2 className="title-group">Add an admin</h2>
          <TextField label="Their email" name="email" type="email" autoComplete="off" />
          <TextField
            label="First password"
            name="firstPassword"
            autoComplete="off"
            minLength={MIN_PASSWORD_LENGTH}
            isOptional={canMail}
          />
          <p className="text-sm text-muted">
            {canMail
              ? 'Leave the first password empty, and they get a mail with a link to choose one.'
              : 'The site cannot send mail yet, so tell them this password yourself. They can change it here.'}
          </p>
          <PasswordField />
          <button className="button button-primary w-fit">Add admin</button>
        </Form>

        <Form action={changePasswordAction} resets className={CARD}>
          <h2 className="title-group">Change your password</h2>
          <input hidden readOnly autoComplete="username" value={admin.email} />
          <TextField label="Current password" name="current" type="password" autoComplete="current-password" />
          <NewPasswordFields />
          <button className="button w-fit">Change password</button>
        </Form>
      </div>
    </div>
  );
}
