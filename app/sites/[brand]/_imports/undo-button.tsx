import { ActionButton } from '#components/forms/action-button';
import { countsText, type Run } from '#lib/domain/imports/run';
import { isMember } from '#lib/server/landlords/current-member';
import type { Viewer } from './viewer';

type Props = Viewer & { run: Run; isFirst: boolean; children: string };

export function UndoButton({ run: { id, sourceName, sourceUrl, counts }, isFirst, actor, actions, children }: Props) {
  const question = [
    `Undo this import of ${sourceName}${counts ? ` (${countsText(counts)})` : ''}?`,
    isFirst
      ? 'It was the first, so the source goes, with the spaces that only it lists.'
      : 'The source goes back to what it said before, and the spaces that this import added are taken away.',
    !isFirst && sourceUrl && 'Its link is paused until you resume it.',
    isMember(actor) && actor.landlord.isReviewed && 'The desk reviews this first.',
  ];
  return (
    <ActionButton action={actions.undoAction} fields={{ id }} confirm={question.filter(Boolean).join(' ')}>
      {children}
    </ActionButton>
  );
}
