import { notFound } from 'next/navigation';
import { Moment } from '#components/admin/moment';
import { PageHeader } from '#components/admin/page-header';
import { ActionButton } from '#components/forms/action-button';
import { ApplyForm } from '#components/imports/apply-form';
import { ColumnsStep } from '#components/imports/columns-step';
import { RepeatOffer } from '#components/imports/repeat-offer';
import { RunProgress } from '#components/imports/run-progress';
import { RunSteps } from '#components/imports/run-steps';
import { Warning } from '#components/imports/section';
import { TabReports } from '#components/imports/tab-report';
import { SheetUpdate } from '#components/submissions/sheet-update';
import { isWorking, progressOf, RUN_ORIGINS, sourcePath, stateText, type Run } from '#lib/domain/imports/run';
import { needsConfirming, submissionPath } from '#lib/domain/submissions/submission';
import { getRun } from '#lib/server/imports/run-queries';
import { undoableImport } from '#lib/server/imports/undo-import';
import { pageNumberOf, queryOf, type QueryProps } from '../../../../../page-props';
import { keepBuildingsAction } from '../../../submissions/actions';
import { applyAction, discardAction, previewAction, updateAction } from '../../actions';
import { UndoButton } from '../../undo-button';
import { Applied } from './applied';
import { RunLists, RunTotals } from './run-lists';
import { Undone } from './undone';

export const metadata = { title: 'Import' };

const ENDINGS: Partial<Record<Run['state'], string>> = {
  failed: 'The site still shows the last good import.',
  discarded: 'It was set aside, or a later run took its place.',
  'needs-confirmation': 'It would have withdrawn too many spaces, or repeated another source, and was not confirmed.',
};

function backOf({ submissionId, origin }: Run, sourceId?: string) {
  if (submissionId) return { href: submissionPath(submissionId), label: 'Submission' };
  return origin === 'sync' && sourceId
    ? { href: sourcePath(sourceId), label: 'Source' }
    : { href: '/admin/imports', label: 'Imports' };
}

export default async function RunPage(props: QueryProps & { params: Promise<{ id: string }> }) {
  const { run, source, hasSample, landlordsSources, emptied } = (await getRun((await props.params).id)) ?? notFound();
  const query = await queryOf(props);
  const { state, counts } = run;
  const isChoosing =
    state === 'mapping' || (state === 'previewed' && run.origin === 'browser' && query.get('step') === 'columns');
  const isOpen = ['mapping', 'previewed'].includes(state);
  const ending = ENDINGS[state];
  const last = source && state === 'published' ? await undoableImport(source.id) : null;

  return (
    <>
      <PageHeader
        title={run.sourceName}
        back={backOf(run, source?.id)}
        actions={
          last?.run.id === run.id ? (
            <UndoButton {...last}>Undo this import</UndoButton>
          ) : (
            isOpen && (
              <ActionButton
                action={discardAction}
                fields={{ id: run.id, revision: run.revision }}
                confirm="Discard this import? Nothing on the site changes."
              >
                Discard
              </ActionButton>
            )
          )
        }
      >
        {stateText(run)} · {run.startedBy ?? RUN_ORIGINS[run.origin]} · <Moment at={run.startedAt} />
      </PageHeader>
      {run.origin === 'browser' && (isOpen || isWorking(state)) && (
        <RunSteps current={isChoosing ? 'Columns' : state === 'applying' ? 'Apply' : 'Preview'} />
      )}
      {isWorking(state) && <RunProgress id={run.id} first={progressOf(run)} />}
      {ending && (
        <Warning title="Nothing was changed">
          {run.cause} {ending}
        </Warning>
      )}
      {run.undoes && state === 'published' && <Undone undoneId={run.undoes} source={source} />}
      {state === 'undone' && (
        <Warning title="This import was undone">None of the changes below is on the site any more.</Warning>
      )}
      {isChoosing && (
        <ColumnsStep {...{ run, landlordsSources }} isReplacing={source !== null} action={previewAction} />
      )}
      {counts && !isChoosing && !isWorking(state) && state !== 'discarded' && (
        <>
          {state === 'published' && <Applied counts={counts} sourceId={source?.id} />}
          {state === 'previewed' && counts.repeats && (
            <RepeatOffer run={run} repeats={counts.repeats} action={updateAction} />
          )}
          <RunTotals {...{ run, counts }} />
          <TabReports tabs={run.tabs} />
          {state === 'previewed' && run.submissionId && source && (
            <SheetUpdate {...{ run, counts, emptied }} keepAction={keepBuildingsAction} />
          )}
          {state === 'previewed' && (
            <ApplyForm
              {...{ run, counts, hasSample }}
              emptiesBuildings={needsConfirming(emptied)}
              wasLinked={Boolean(source?.url)}
              action={applyAction}
            />
          )}
          <RunLists {...{ run, counts }} chosen={query.get('list')} page={await pageNumberOf(props)} />
        </>
      )}
    </>
  );
}
