import { ActionButton } from '#components/forms/action-button';
import { countsText, type Run } from '#lib/domain/imports/run';
import { isMember } from '#lib/server/landlords/current-member';
import type { Viewer } from './viewer';

type Props = Viewer & { run: Run; isFirst: boolean; hasAhead: boolean; children: string };

export function UndoButton({ run, isFirst, hasAhead, actor, actions, children }: Props) {
  const { id, sourceName, sourceUrl, counts } = run;
  const question = [
    `Undo this import of ${sourceName}${counts ? ` (${countsText(counts)})` : ''}?`,
    isFirst
      ? 'It was the first, so the source goes, with the spaces that only it lists.'
      : 'The source goes back to what it said before, and the spaces that this import added are taken away.',
    hasAhead && 'The spaces that it marked leased or dropped stay off the market, until you undo that run too.',
    !isFirst && sourceUrl && 'Its link is paused until you resume it.',
    isMember(actor) && actor.landlord.isReviewed && 'The desk reviews this first.',
  ];
  return (
    <ActionButton action={actions.undoAction} fields={{ id }} confirm={question.filter(Boolean).join(' ')}>
      {children}
    </ActionButton>
  );
}
