import Link from 'next/link';
import { notFound } from 'next/navigation';
import { Moment } from '#components/admin/moment';
import { PageHeader } from '#components/admin/page-header';
import { ActionButton } from '#components/forms/action-button';
import { Form } from '#components/forms/form';
import { RunTable } from '#components/imports/run-table';
import { ScheduleField } from '#components/imports/schedule-field';
import { Section, Warning } from '#components/imports/section';
import { SheetPicker } from '#components/imports/sheet-picker';
import { TextField } from '#components/ui/field';
import { Pagination } from '#components/ui/pagination';
import { plural } from '#lib/domain/format';
import { runPath, sourcePath, troubleText } from '#lib/domain/imports/run';
import { syncText, type Source } from '#lib/domain/imports/source';
import { MAX_SOURCE_NAME } from '#lib/domain/imports/source-name';
import { getRuns } from '#lib/server/imports/run-queries';
import { getSource } from '#lib/server/imports/source-queries';
import { undoableImport } from '#lib/server/imports/undo-import';
import { pageNumberOf, queryOf, type QueryProps } from '../../../../../page-props';
import { ConfirmationSwitch } from '../../../confirmations/confirmation-switch';
import { editSourceAction, pauseAction, removeSourceAction, syncAction } from '../../actions';
import { UndoButton } from '../../undo-button';
import { SourcePhotos } from './source-photos';

export const metadata = { title: 'Source' };

function SyncButtons({ source: { id, isPaused } }: { source: Source }) {
  return (
    <>
      <ActionButton action={pauseAction} fields={{ id, paused: isPaused ? 'no' : 'yes' }}>
        {isPaused ? 'Resume' : 'Pause'}
      </ActionButton>
      <ActionButton action={syncAction} fields={{ id }} className="button-ink">
        Sync now
      </ActionButton>
    </>
  );
}

function SourceSettings({ source: { id, name, url, version, syncMinutes } }: { source: Source }) {
  return (
    <>
      <Section title={url ? 'Name and schedule' : 'Name'}>
        <Form
          key={version}
          action={editSourceAction}
          fields={{ id, version }}
          className="grid grid-cols-1 items-end gap-3 lg:grid-cols-[1fr_1fr_auto]"
        >
          <TextField label="Source name" name="name" defaultValue={name} maxLength={MAX_SOURCE_NAME} />
          {url && <ScheduleField minutes={syncMinutes} />}
          <button className="button justify-self-start">Save</button>
        </Form>
      </Section>
      <Section
        title={url ? 'Change the link, columns or defaults' : 'Import a new version'}
        note="It starts from this source’s columns and defaults, and you preview it before it replaces anything."
      >
        <SheetPicker sourceId={id} link={url ?? ''} />
      </Section>
    </>
  );
}

export default async function SourcePage(props: QueryProps & { params: Promise<{ id: string }> }) {
  const source = (await getSource((await props.params).id)) ?? notFound();
  const { id, name, trouble, spaces, nextSyncAt, landlordEmail } = source;
  const page = await pageNumberOf(props);
  const isPagingPhotos = (await queryOf(props)).get('list') === 'photos';
  const { runs, ...paging } = await getRuns({ page: isPagingPhotos ? 1 : page, sourceName: name });
  const last = await undoableImport(id);

  return (
    <>
      <PageHeader
        title={name}
        back={{ href: '/admin/imports', label: 'Imports' }}
        actions={source.url && <SyncButtons source={source} />}
      >
        {plural(spaces, 'space')} · {syncText(source)} · Last imported <Moment at={source.importedAt} />
        {nextSyncAt && (
          <>
            {' '}
            · Next sync <Moment at={nextSyncAt} />
          </>
        )}
        {landlordEmail && ` · Submitted by ${landlordEmail}`}
      </PageHeader>
      {trouble && (
        <Warning title={trouble.counts ? 'A sync needs your confirmation' : 'The last sync failed'}>
          {troubleText(trouble)} The site still shows the last good import.{' '}
          {trouble.counts && (
            <Link href={runPath(trouble.id)} prefetch={false} className="link font-semibold">
              Review the changes
            </Link>
          )}
        </Warning>
      )}
      {source.isSample ? (
        <p>These spaces are made up. The first real import clears them.</p>
      ) : (
        <>
          <SourceSettings source={source} />
          <div className="mt-8">
            <ConfirmationSwitch source={{ id, name, asks_contacts: source.asksContacts }} />
          </div>
          <SourcePhotos id={id} page={isPagingPhotos ? page : 1} />
        </>
      )}
      <Section title="Runs">
        <RunTable label="Runs of this source" runs={runs} />
        <Pagination label="Pages of runs" {...paging} hrefOf={(number) => `${sourcePath(id)}?page=${number}`} />
      </Section>
      {last && (
        <Section
          title="Undo"
          note={
            <>
              Puts the source back as it was before its import of <Moment at={last.run.startedAt} />. Your edits stay.
            </>
          }
        >
          <UndoButton {...last}>Undo the last import</UndoButton>
        </Section>
      )}
      {!source.isSample && (
        <Section
          title="Remove"
          note="Spaces that no other source lists are withdrawn. They get their pages back if a sheet lists them again."
        >
          <ActionButton
            action={removeSourceAction}
            fields={{ id }}
            confirm={`Remove ${name}, and withdraw up to ${plural(spaces, 'space')}?`}
            className="text-brick"
          >
            Remove this source
          </ActionButton>
        </Section>
      )}
    </>
  );
}
