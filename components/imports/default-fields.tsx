import { ChoiceField, TextField } from '#components/ui/field';
import { defaultInput, DEFAULTS } from '#lib/domain/imports/choices';
import { fieldName } from '#lib/domain/imports/field-labels';
import type { ListingField } from '#lib/domain/listings/field-lists';
import { LISTING_SHEET } from '#lib/domain/listings/rows/listing-columns';
import { byField } from '#lib/domain/sheets/columns';

/** What the sheet reader takes when nothing says. */
const UNSET: Partial<Record<ListingField, string>> = {
  type: 'No default (creative loft)',
  rentUnit: 'No default (as each rent says)',
  status: 'No default (available)',
};

/** The usual defaults, and any other that the source was given on the command line. */
export function DefaultFields({ set }: { set: Record<string, string> }) {
  const given = byField(LISTING_SHEET, set);
  const fields = [...new Set([...(Object.keys(DEFAULTS) as ListingField[]), ...given.keys()])];
  return (
    <div className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-3">
      {fields.map((field) => {
        const value = given.get(field) ?? '';
        const control = { label: fieldName(field), name: defaultInput(field), defaultValue: value };
        const offered = DEFAULTS[field];
        if (!offered) return <TextField key={field} required={false} {...control} />;
        const choices = { '': UNSET[field] ?? 'No default', ...(value && { [value]: value }), ...offered };
        return <ChoiceField key={field} choices={Object.entries(choices)} {...control} />;
      })}
    </div>
  );
}
