import { readRent, rentUnitIn } from '#lib/domain/listings/cells/rent';
import type { ListingField } from '#lib/domain/listings/field-lists';
import { LISTING_SHEET } from '#lib/domain/listings/rows/listing-columns';
import { readSize } from '#lib/domain/sheets/cells/size';
import { choiceKey, resembles, type Choices } from '#lib/domain/sheets/columns';
import { mostly } from './column-contents';
import { withItsLike } from './rival-columns';
import type { Weighed } from './settle-columns';
import type { Question } from './shapes';
import type { SampledColumn, Suggestion } from './suggest-fields';

const READERS = {
  rent: (text: string) => readRent(text, rentUnitIn('')).value,
  size: (text: string) => readSize(text).value,
};

/** Asks which column is the rent, or the size, where there is more than one that could be. */
export function questionsOf(
  rivals: Weighed,
  columns: SampledColumn[],
  suggestions: Suggestion[],
  mapped: Choices<ListingField>['mapped'],
): Question[] {
  const { field, read } = rivals;
  const placeOf = ({ index }: { index: number }) => columns.findIndex((column) => column.index === index);
  const options = columns.flatMap(({ index, heading, cells }, column) => {
    const rival = rivals.columns.find((each) => each.index === index);
    const suggested = suggestions[column]?.field;
    // A heading such as 'Rent 2027' is not read unless it is chosen.
    const isLike =
      !suggested && resembles(heading, field, LISTING_SHEET.fields[field]) && mostly(cells, READERS[field]);
    if (!rival && !isLike && suggested !== field) return [];
    const fillers = rival ? withItsLike(rivals, rival).map(placeOf) : [];
    return [{ column, fillers: fillers.filter((other) => other >= 0 && other !== column) }];
  });
  if (options.length < 2) return [];

  const first = mapped.find((choice) => choice.field === field);
  const saved = options.filter(({ column }) => columns[column]?.saved === field);
  const picked =
    saved.find(({ column }) => choiceKey(columns[column]?.heading ?? '') === choiceKey(first?.heading ?? '')) ??
    saved[0];
  if (picked) return [{ field, options, answer: picked.column }];
  if (options.every(({ column }) => columns[column]?.saved !== undefined)) return [{ field, options, answer: 'none' }];
  const usual = read?.map(placeOf).find((place) => columns[place]?.saved === undefined);
  return [{ field, options, answer: usual ?? null }];
}
