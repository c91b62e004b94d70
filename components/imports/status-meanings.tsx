import { ChoiceField } from '#components/ui/field';
import { plural } from '#lib/domain/format';
import { meaningInput } from '#lib/domain/imports/choices';
import type { StatusWords } from '#lib/domain/imports/shapes';
import { statusKey } from '#lib/domain/listings/cells/status';
import { STATUS_CHOICES } from '#lib/domain/listings/wording';
import type { Meaning, SheetOptions } from '#lib/domain/sheets/shapes';

const MEANING_LABELS: Record<Meaning, string> = { ...STATUS_CHOICES, unlisted: 'Not on offer: leave it off the site' };

type Props = {
  legend: string;
  place: number | string;
  words: StatusWords;
  statuses: SheetOptions['statuses'];
  prefix: string;
};

export function StatusMeanings({ legend, place, words, statuses = {}, prefix }: Props) {
  const saved = new Map(Object.entries(statuses).map(([word, meaning]) => [statusKey(word), meaning]));
  return (
    <fieldset className="min-w-0 rounded-md bg-sunken px-3 pb-3">
      <legend className="float-left w-full pt-2.5 pb-2 text-sm text-muted wrap-anywhere">
        {legend}. Your answers are kept for this source.
      </legend>
      <div className="clear-left grid grid-cols-1 gap-x-4 gap-y-3 wrap-anywhere sm:grid-cols-2 lg:grid-cols-3">
        {words.map(({ text, rowCount, usual }, index) => (
          <ChoiceField
            key={text}
            label={place === 'titles' ? text : `${text} (${plural(rowCount, 'row')})`}
            name={prefix + meaningInput(place, index)}
            defaultValue={saved.get(statusKey(text)) ?? ''}
            choices={[
              ['', usual ? `As usual: ${STATUS_CHOICES[usual]}` : 'Not known: hold its rows back'],
              ...Object.entries(MEANING_LABELS),
            ]}
          />
        ))}
      </div>
    </fieldset>
  );
}
