import { notFound } from 'next/navigation';
import { Moment } from '#components/admin/moment';
import { PageHeader } from '#components/admin/page-header';
import { PageSection } from '#components/admin/page-section';
import { DownloadForm } from '#components/backups/download-form';
import { PasswordField } from '#components/backups/password-field';
import { Form } from '#components/forms/form';
import { Checkbox } from '#components/ui/checkbox';
import { TextArea } from '#components/ui/field';
import { fileSize } from '#lib/domain/applications/documents';
import { BACKUP_KINDS } from '#lib/domain/backups/wording';
import { plural } from '#lib/domain/format';
import { getBackup } from '#lib/server/backups/overview';
import { allowDownloadAction, restoreAction } from '../actions';

export const metadata = { title: 'Backup' };

export default async function BackupPage({ params }: { params: Promise<{ name: string }> }) {
  const { name, kind, made_at, bytes, proved_at, row_count, file_count, caveat } =
    (await getBackup((await params).name)) ?? notFound();
  return (
    <div className="max-w-3xl">
      <PageHeader title="Backup" back={{ href: '/admin/backups', label: 'Backups' }}>
        <strong className="text-ink">
          <Moment at={made_at} />
        </strong>{' '}
        · {BACKUP_KINDS[kind]} · {fileSize(bytes)}.{' '}
        {proved_at
          ? `When it was made, its ${plural(row_count ?? 0, 'row')} and ${plural(file_count ?? 0, 'file')} were read back and checked.`
          : 'This site did not make it, and has not checked it.'}{' '}
        {caveat}
      </PageHeader>
      <div className="grid grid-cols-1 gap-8">
        <PageSection
          title="Download"
          note="Identity numbers, documents and saved keys are encrypted in it. Names, messages and all else are not, so keep it as safe as the site."
        >
          <DownloadForm name={name} allow={allowDownloadAction} />
        </PageSection>

        <PageSection
          title="Restore"
          note="The whole site goes back to this backup. Visitors may wait while its rows are replaced."
        >
          <ul className="grid list-disc gap-1 pl-5 text-[0.9375rem]">
            <li>
              The backup is checked, and the present state is backed up, so you can undo this. If either fails, nothing
              changes.
            </li>
            <li>
              Listings, leads, applications, settings and files become the backup’s. No payment is undone at Stripe.
            </li>
            <li>
              Every admin and landlord is signed out. You sign in with your present password. The others get the
              passwords that they had then, and accounts made since are gone.
            </li>
            <li>
              Whoever has unsubscribed or been removed stays so. The list of backups, their place and your saved keys
              stay as they are. A mail server or Stripe key that only the backup has stays paused until you choose to
              use it.
            </li>
          </ul>
          <Form
            action={restoreAction}
            fields={{ name }}
            draft={false}
            confirm="Put the whole site back to this backup?"
            aria-label="Restore"
            className="grid max-w-sm gap-4"
          >
            <details open={!proved_at}>
              <summary className="link mb-2 w-fit cursor-pointer py-1">If another site made it</summary>
              <TextArea
                label="That site’s recovery phrase"
                name="phrase"
                isOptional
                autoComplete="off"
                spellCheck={false}
              />
              <div className="mt-2">
                <Checkbox name="withoutPhrase">
                  I have no phrase. Go on without its identity numbers, documents and saved keys
                </Checkbox>
              </div>
            </details>
            <PasswordField />
            <button className="button button-primary w-fit">Restore</button>
          </Form>
        </PageSection>
      </div>
    </div>
  );
}
