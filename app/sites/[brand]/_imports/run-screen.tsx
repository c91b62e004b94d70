import { notFound } from 'next/navigation';
import { Moment } from '#components/admin/moment';
import { PageHeader } from '#components/admin/page-header';
import { ActionButton } from '#components/forms/action-button';
import { ApplyForm } from '#components/imports/apply-form';
import { ColumnsStep } from '#components/imports/columns-step';
import { RepeatOffer } from '#components/imports/repeat-offer';
import { DeclineForm, WaitingNote } from '#components/imports/review-state';
import { RunProgress } from '#components/imports/run-progress';
import { RunSteps } from '#components/imports/run-steps';
import { Warning } from '#components/imports/section';
import { TabReports } from '#components/imports/tab-report';
import { SheetUpdate } from '#components/submissions/sheet-update';
import type { FormAction } from '#lib/domain/forms/outcome';
import { IMPORT_AREAS } from '#lib/domain/imports/areas';
import { CLASHES_ASKED } from '#lib/domain/imports/edit-wording';
import { isWorking, progressOf, RUN_ORIGINS, sourcePath, stateText, type Run } from '#lib/domain/imports/run';
import { REVIEWS_PATH } from '#lib/domain/spaces/pages';
import { needsConfirming, submissionPath } from '#lib/domain/submissions/submission';
import { getRun, getRunClashes } from '#lib/server/imports/run-queries';
import { undoableImport } from '#lib/server/imports/undo-import';
import { pageNumberOf, queryOf, type QueryProps } from '../page-props';
import { Applied } from './applied';
import { RunLists, RunTotals } from './run-lists';
import { UndoButton } from './undo-button';
import { Undone } from './undone';
import type { Viewer } from './viewer';

export type RunPageProps = QueryProps & { params: Promise<{ id: string }> };
type Props = Viewer & {
  page: RunPageProps;
  /** What only the desk can do. */
  desk?: { keepBuildings: FormAction; decline: FormAction };
};

const ENDINGS: Partial<Record<Run['state'], string>> = {
  failed: 'The site still shows the last good import.',
  discarded: 'It was set aside, or a later run took its place.',
  'needs-confirmation': 'It would have withdrawn too many spaces, or repeated another source, and was not confirmed.',
};

function Ending({ run: { state, review, reply, isRepeat, cause } }: { run: Run }) {
  if (review === 'declined') {
    return (
      <Warning title="The desk declined this">
        <p className="whitespace-pre-line">{reply}</p>
      </Warning>
    );
  }
  const ending = isRepeat ? 'The sheet is the same as the one that was last sent for review.' : ENDINGS[state];
  return (
    ending && (
      <Warning title="Nothing was changed">
        {cause} {ending}
      </Warning>
    )
  );
}

function backOf({ area, submissionId, origin, review }: Run, sourceId?: string) {
  if (area === 'desk' && review === 'waiting') return { href: REVIEWS_PATH, label: 'Reviews' };
  if (submissionId) return { href: submissionPath(submissionId), label: 'Submission' };
  return origin === 'sync' && sourceId
    ? { href: sourcePath(sourceId, area), label: 'Source' }
    : { href: IMPORT_AREAS[area].path, label: IMPORT_AREAS[area].label };
}

export async function RunScreen({ actor, actions, page, desk }: Props) {
  const found = (await getRun(actor, (await page.params).id)) ?? notFound();
  const { run, source, hasSample, landlordsSources, emptied, landlord, ahead } = found;
  const query = await queryOf(page);
  const { area, state, counts } = run;
  const isWaiting = run.review === 'waiting' && state === 'previewed';
  // The desk only looks on at a landlord's import until it is sent.
  const isOwn = !(desk && landlord && (run.origin === 'browser' || run.review));
  const needsReview = landlord?.is_reviewed === true || Boolean(counts?.takeovers);
  const isReviewed = !desk && needsReview;
  const isOpen = isOwn && ['mapping', 'previewed'].includes(state);
  const isChoosing = isOpen && (state === 'mapping' || (run.origin === 'browser' && query.get('step') === 'columns'));
  const mayApply = state === 'previewed' && (isWaiting ? !isReviewed : isOwn);
  const last = source && state === 'published' ? await undoableImport(source.id, actor) : null;
  const clashes = mayApply && counts?.edits?.clash ? (await getRunClashes(actor, run.id, 1, CLASHES_ASKED)).edits : [];
  const decline = isWaiting && desk && <DeclineForm run={run} action={desk.decline} />;

  return (
    <>
      <PageHeader
        title={run.sourceName}
        back={backOf(run, source?.id)}
        actions={
          last?.run.id === run.id ? (
            <UndoButton {...last} {...{ actor, actions }}>
              Undo this import
            </UndoButton>
          ) : (
            isOpen && (
              <ActionButton
                action={actions.discardAction}
                fields={{ id: run.id, revision: run.revision }}
                confirm="Discard this import? Nothing on the site changes."
              >
                Discard
              </ActionButton>
            )
          )
        }
      >
        {desk && landlord && `${landlord.name} · `}
        {stateText(run)} · {run.startedBy ?? RUN_ORIGINS[run.origin]} · <Moment at={run.startedAt} />
      </PageHeader>
      {run.origin === 'browser' && !run.review && (isOpen || isWorking(state)) && (
        <RunSteps current={isChoosing ? 'Columns' : state === 'applying' ? 'Apply' : 'Preview'} />
      )}
      {isWorking(state) && <RunProgress id={run.id} area={area} first={progressOf(run)} isReviewed={needsReview} />}
      <Ending run={run} />
      {isWaiting && !isChoosing && <WaitingNote {...{ run, ahead }} landlordName={landlord?.name ?? ''} />}
      {run.undoes && mayApply && (
        <>
          <ActionButton
            action={actions.applyAction}
            fields={{ id: run.id, revision: run.revision }}
            className="button-primary"
          >
            {desk ? 'Approve and undo' : 'Undo it now'}
          </ActionButton>
          {decline}
        </>
      )}
      {run.undoes && state === 'published' && (
        <Undone
          area={area}
          undoneId={run.undoes}
          source={source}
          aheadId={last?.run.isAhead ? last.run.id : undefined}
        />
      )}
      {state === 'undone' && (
        <Warning title="This import was undone">None of the changes below is on the site any more.</Warning>
      )}
      {isChoosing && (
        <ColumnsStep {...{ run, landlordsSources }} isReplacing={source !== null} action={actions.previewAction} />
      )}
      {counts && !isChoosing && !isWorking(state) && state !== 'discarded' && (
        <>
          {state === 'published' && <Applied area={area} counts={counts} sourceId={source?.id} />}
          {isOpen && !isWaiting && counts.repeats && (
            <RepeatOffer run={run} repeats={counts.repeats} action={actions.updateAction} />
          )}
          <RunTotals {...{ run, counts }} />
          <TabReports tabs={run.tabs} />
          {state === 'previewed' && run.submissionId && source && desk && (
            <SheetUpdate {...{ run, counts, emptied }} keepAction={desk.keepBuildings} />
          )}
          {mayApply && (
            <ApplyForm
              {...{ run, counts, hasSample, clashes, isReviewed }}
              emptiesBuildings={needsConfirming(emptied)}
              wasLinked={Boolean(source?.url)}
              action={actions.applyAction}
            />
          )}
          {decline}
          <RunLists {...{ actor, run, counts }} chosen={query.get('list')} page={await pageNumberOf(page)} />
        </>
      )}
    </>
  );
}
