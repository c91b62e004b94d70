import { ActionButton } from '#components/forms/action-button';
import { countsText, type Run } from '#lib/domain/imports/run';
import { undoAction } from './actions';

type Props = { run: Run; isFirst: boolean; children: string };

export function UndoButton({ run: { id, sourceName, sourceUrl, counts }, isFirst, children }: Props) {
  const question = [
    `Undo this import of ${sourceName}${counts ? ` (${countsText(counts)})` : ''}?`,
    isFirst
      ? 'It was the first, so the source goes, with the spaces that only it lists.'
      : 'The source goes back to what it said before, and the spaces that this import added are taken away.',
    !isFirst && sourceUrl && 'Its link is paused until you resume it.',
  ];
  return (
    <ActionButton action={undoAction} fields={{ id }} confirm={question.filter(Boolean).join(' ')}>
      {children}
    </ActionButton>
  );
}
