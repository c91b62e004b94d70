import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { Moment } from '#components/admin/moment';
import { PageHeader } from '#components/admin/page-header';
import { ActionButton } from '#components/forms/action-button';
import { Form } from '#components/forms/form';
import { RunTable } from '#components/imports/run-table';
import { ScheduleField } from '#components/imports/schedule-field';
import { Section, Warning } from '#components/imports/section';
import { SheetPicker } from '#components/imports/sheet-picker';
import { TextField } from '#components/ui/field';
import { Link } from '#components/ui/link';
import { Pagination } from '#components/ui/pagination';
import { plural } from '#lib/domain/format';
import { IMPORT_AREAS } from '#lib/domain/imports/areas';
import { runPath, sourcePath, troubleText } from '#lib/domain/imports/run';
import { syncText, type Source } from '#lib/domain/imports/source';
import { MAX_SOURCE_NAME } from '#lib/domain/imports/source-name';
import { getRuns } from '#lib/server/imports/run-queries';
import { getSource } from '#lib/server/imports/source-queries';
import { undoableImport } from '#lib/server/imports/undo-import';
import { pageNumberOf, queryOf, type QueryProps } from '../page-props';
import { SourcePhotos } from './source-photos';
import { UndoButton } from './undo-button';
import type { ImportActions, Viewer } from './viewer';

export type SourcePageProps = QueryProps & { params: Promise<{ id: string }> };
type Props = Viewer & {
  page: SourcePageProps;
  /** Settings that only the desk has. */
  more?(source: Source): ReactNode;
};
type PartProps = { source: Source; actions: ImportActions };

function SyncButtons({ source: { id, isPaused }, actions }: PartProps) {
  return (
    <>
      <ActionButton action={actions.pauseAction} fields={{ id, paused: isPaused ? 'no' : 'yes' }}>
        {isPaused ? 'Resume' : 'Pause'}
      </ActionButton>
      <ActionButton action={actions.syncAction} fields={{ id }} className="button-ink">
        Sync now
      </ActionButton>
    </>
  );
}

function SourceSettings({ source: { id, area, name, url, version, syncMinutes }, actions }: PartProps) {
  return (
    <>
      <Section title={url ? 'Name and schedule' : 'Name'}>
        <Form
          key={version}
          action={actions.editSourceAction}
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
        <SheetPicker area={area} sourceId={id} link={url ?? ''} />
      </Section>
    </>
  );
}

export async function SourceScreen({ actor, actions, page: props, more }: Props) {
  const source = (await getSource(actor, (await props.params).id)) ?? notFound();
  const { id, area, name, trouble, spaces, nextSyncAt, landlordEmail } = source;
  const page = await pageNumberOf(props);
  const isPagingPhotos = (await queryOf(props)).get('list') === 'photos';
  const { runs, ...paging } = await getRuns(actor, { page: isPagingPhotos ? 1 : page, sourceName: source.storedName });
  const last = await undoableImport(id, actor);
  // The sample landlord may try everything on theirs.
  const isFixed = source.isSample && area === 'desk';

  return (
    <>
      <PageHeader
        title={name}
        back={{ href: IMPORT_AREAS[area].path, label: IMPORT_AREAS[area].label }}
        actions={source.url && <SyncButtons {...{ source, actions }} />}
      >
        {plural(spaces, 'space')} · {syncText(source)} · Last imported <Moment at={source.importedAt} />
        {nextSyncAt && (
          <>
            {' '}
            · Next sync <Moment at={nextSyncAt} />
          </>
        )}
        {landlordEmail && area === 'desk' && ` · Submitted by ${landlordEmail}`}
      </PageHeader>
      {trouble && (
        <Warning title={trouble.counts ? 'A sync needs your confirmation' : 'The last sync failed'}>
          {troubleText(trouble)} The site still shows the last good import.{' '}
          {trouble.counts && (area === 'desk' || trouble.landlordId === source.landlordId) && (
            <Link href={runPath(trouble.id, area)} className="link font-semibold">
              Review the changes
            </Link>
          )}
        </Warning>
      )}
      {isFixed ? (
        <p>These spaces are made up. The first real import clears them.</p>
      ) : (
        <>
          <SourceSettings {...{ source, actions }} />
          {more?.(source)}
          <SourcePhotos source={source} page={isPagingPhotos ? page : 1} retry={actions.retryPhotosAction} />
        </>
      )}
      <Section title="Runs">
        <RunTable label="Runs of this source" runs={runs} />
        {paging.total === 0 && (
          <p className="text-muted">The desk imported this list. Your own imports will show here.</p>
        )}
        <Pagination label="Pages of runs" {...paging} hrefOf={(number) => `${sourcePath(id, area)}?page=${number}`} />
      </Section>
      {last && (
        <Section
          title="Undo"
          note={
            <>
              Puts the source back as it was before its import of <Moment at={last.run.startedAt} />. Your edits stay,
              and any that it replaced come back.
            </>
          }
        >
          <UndoButton {...last} {...{ actor, actions }}>
            Undo the last import
          </UndoButton>
        </Section>
      )}
      {!isFixed && (
        <Section
          title="Remove"
          note="Spaces that no other source lists are withdrawn. They get their pages back if a sheet lists them again."
        >
          <ActionButton
            action={actions.removeSourceAction}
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
