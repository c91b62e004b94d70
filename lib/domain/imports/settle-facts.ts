import { FACT_FIELD_NAMES } from '#lib/domain/facts/fact-fields';
import { mostly } from './column-contents';
import { wordsOf, type ColumnDraft } from './column-draft';

const ALSO_A_CHARGE = /^(?:electric(?:al|ity)?|water|utilities|access|hours|doors?|freight|included)$/;

/** In a rent roll, Electric and Water are what a tenant is billed, and Door is a number. */
export function settleFacts(draft: ColumnDraft) {
  for (const column of FACT_FIELD_NAMES.flatMap((field) => draft.guessed(field))) {
    const cells = draft.cells(column);
    const areFigures = ALSO_A_CHARGE.test(wordsOf(column)) && mostly(cells, (text) => /^(?![01]$)[\d.,]+$/.test(text));
    if (areFigures || mostly(cells, (text) => text.startsWith('$'))) draft.move(column, null);
  }
}
