import { statusKey } from '#lib/domain/listings/cells/status';
import { LISTING_SHEET } from '#lib/domain/listings/rows/listing-columns';
import { byField, choiceKey, choicesIn } from '#lib/domain/sheets/columns';
import type { SheetOptions } from '#lib/domain/sheets/shapes';

/** A source's columns, defaults and status words, under those that are given now. */
export function withSavedChoices(saved: SheetOptions, given: SheetOptions): SheetOptions {
  const [before, { mapped }] = [choicesIn(LISTING_SHEET, saved), choicesIn(LISTING_SHEET, given)];
  const stays = ({ field, heading }: (typeof before.chosen)[number]) =>
    !mapped.some((choice) => choice.field === field || choiceKey(choice.heading) === choiceKey(heading));
  const map: Record<string, string[]> = {};
  for (const { field, heading } of [...before.mapped.filter(stays), ...mapped]) (map[field] ??= []).push(heading);

  const words = [saved, given].flatMap(({ statuses = {} }) => Object.entries(statuses));
  return {
    ...saved,
    map,
    columns:
      saved.columns && Object.fromEntries(before.chosen.filter(stays).map(({ heading, field }) => [heading, field])),
    set: Object.fromEntries([...byField(LISTING_SHEET, saved.set), ...byField(LISTING_SHEET, given.set)]),
    statuses: Object.fromEntries(new Map(words.map((entry) => [statusKey(entry[0]), entry])).values()),
  };
}
