import { AdminTable } from '#components/admin/admin-table';
import { AutoRefresh } from '#components/admin/auto-refresh';
import { Moment } from '#components/admin/moment';
import { PageHeader } from '#components/admin/page-header';
import { PageSection } from '#components/admin/page-section';
import { PlanForm } from '#components/backups/plan-form';
import { RecoveryPhrase } from '#components/backups/recovery-phrase';
import { ActionButton } from '#components/forms/action-button';
import { Link } from '#components/ui/link';
import { fileSize } from '#lib/domain/applications/documents';
import { placeKey, placeText } from '#lib/domain/backups/place';
import { BACKUP_KINDS } from '#lib/domain/backups/wording';
import { getBackupOverview } from '#lib/server/backups/overview';
import { backUpNowAction, confirmPhraseAction, lookAgainAction, savePlanAction } from './actions';

export const metadata = { title: 'Backups' };

const BOX = 'rounded-md border bg-surface px-4 py-3 wrap-anywhere';
const WARNING = `${BOX} border-brick`;

const PHRASE_NOTES = {
  ungiven:
    'You do not have it yet. On a new server, only these twelve words open a backup’s identity numbers, documents and saved keys. All else is restored without them.',
  given: 'It has been written down, and the site no longer has the words. You need them to restore on a new server.',
  locked: 'The site cannot open its own keys, so it has no phrase to show.',
};

export default async function BackupsPage() {
  const { status, plan, backups, phrase, running, earlierPlaces, leftUndone, lastRestore, ...form } =
    await getBackupOverview();
  const { lastGood, warning, hasPlace } = status;
  return (
    <div className="max-w-4xl">
      <PageHeader
        title="Backups"
        actions={
          running ? (
            <AutoRefresh seconds={2} />
          ) : (
            hasPlace && <ActionButton action={backUpNowAction}>Back up now</ActionButton>
          )
        }
      >
        Each holds every row, account and file. It counts as good once it has been read back and checked in full.
      </PageHeader>
      <div className="grid grid-cols-1 gap-8">
        <div role="status" className="grid gap-3">
          {running && (
            <p className={BOX}>
              {running === 'restore'
                ? 'A restore is under way. When it signs you out, sign in and come back to Backups to see how it went.'
                : 'A backup is under way. You may leave this page.'}
            </p>
          )}
          {lastRestore && running !== 'restore' && (
            <p className={lastRestore.state === 'failed' ? WARNING : BOX}>
              <strong>
                {lastRestore.state === 'failed' ? 'A restore failed' : 'Restored'},{' '}
                <Moment at={lastRestore.touched_at} />.
              </strong>{' '}
              {lastRestore.outcome}
            </p>
          )}
          {warning && <p className={WARNING}>{warning}</p>}
          {leftUndone && <p className={WARNING}>{leftUndone}</p>}
          {hasPlace && (
            <p className={BOX}>
              <strong>
                {lastGood ? (
                  <>
                    Last good backup: <Moment at={lastGood.at} />.
                  </>
                ) : (
                  'No good backup yet.'
                )}
              </strong>{' '}
              {plan.is_daily ? 'One is made every day' : 'Daily backups are off. Those that you make are kept'} in{' '}
              {placeText(placeKey(plan.place))}.
            </p>
          )}
        </div>

        {hasPlace && (
          <PageSection
            title="Kept backups"
            note={
              backups.length > 0
                ? `Open one to download or restore it.${backups.some(({ kind }) => kind === 'found') ? ` This site did not make those marked “${BACKUP_KINDS.found}”, and never deletes them.` : ''}`
                : 'None yet. To restore another site’s backup, choose its folder or bucket below.'
            }
            actions={<ActionButton action={lookAgainAction}>Look again</ActionButton>}
          >
            <AdminTable
              label="List of backups"
              rows={backups}
              keyOf={({ name }) => name}
              columns={[
                {
                  heading: 'Made',
                  cell: ({ name, made_at }) => (
                    <Link href={`/admin/backups/${name}`} className="link font-semibold">
                      <Moment at={made_at} />
                    </Link>
                  ),
                },
                { heading: 'Kind', cell: ({ kind }) => BACKUP_KINDS[kind] },
                { heading: 'Check', cell: ({ proved_at, caveat }) => (proved_at ? (caveat ?? 'Good') : 'Not checked') },
                { heading: 'Size', isNumber: true, isMinor: true, cell: ({ bytes }) => fileSize(bytes) },
              ]}
            />
            {earlierPlaces.length > 0 && (
              <p className="text-sm wrap-anywhere text-muted">
                Earlier backups were left in {earlierPlaces.map(placeText).join(' and ')}. Choose that place again to
                use them.
              </p>
            )}
          </PageSection>
        )}

        <PageSection title="Recovery phrase" note={PHRASE_NOTES[phrase]}>
          {phrase !== 'locked' && <RecoveryPhrase isGiven={phrase === 'given'} confirm={confirmPhraseAction} />}
        </PageSection>

        <PageSection title="Where and how long">
          {/* A save empties the password and the keys. */}
          <PlanForm key={plan.version} plan={plan} {...form} save={savePlanAction} />
        </PageSection>
      </div>
    </div>
  );
}
