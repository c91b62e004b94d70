import { BareSelect } from '#components/ui/field';
import { columnInput } from '#lib/domain/imports/choices';
import { FIELD_GROUPS } from '#lib/domain/imports/field-labels';
import type { Reason } from '#lib/domain/imports/suggest-fields';
import type { SurveyedTab } from '#lib/domain/imports/shapes';
import type { SheetOptions } from '#lib/domain/sheets/shapes';

const REASONS: Record<Reason, string> = {
  saved: 'As last time',
  heading: 'Suggested by its heading',
  contents: 'Suggested by what it holds',
  similar: 'A guess from its heading',
};

/** `chosen` is what the operator chose before coming back to this step. */
export function ColumnChoices({ tab, chosen = {} }: { tab: SurveyedTab; chosen: SheetOptions['columns'] }) {
  return (
    <ul className="divide-y rounded-md border bg-surface">
      {tab.columns.map(({ heading, examples, field, reason }, index) => {
        const value = Object.hasOwn(chosen, heading) ? chosen[heading] : field;
        return (
          <li
            key={heading}
            className="grid grid-cols-1 items-center gap-x-5 gap-y-1.5 px-3 py-2.5 lg:grid-cols-[1fr_11rem_18rem]"
          >
            <div className="min-w-0">
              <label htmlFor={columnInput(index)} className="font-semibold wrap-anywhere">
                {heading}
              </label>
              <p id={`examples-${index}`} className="mt-0.5 flex flex-wrap gap-1 text-[0.8125rem] text-muted">
                {examples.length === 0 && 'Empty'}
                {examples.map((example, place) => (
                  <span key={place} className="rounded-sm bg-sunken px-1.5 py-0.5 wrap-anywhere">
                    {example}
                  </span>
                ))}
              </p>
            </div>
            <p className="text-[0.8125rem] text-muted max-lg:order-last max-lg:empty:hidden lg:text-right">
              {reason && value === field && REASONS[reason]}
            </p>
            <BareSelect
              id={columnInput(index)}
              name={columnInput(index)}
              defaultValue={value ?? ''}
              aria-describedby={`examples-${index}`}
              className="input has-[>option:checked]:border-dashed has-[>option:checked]:text-muted"
            >
              <option value="">Leave out</option>
              {Object.entries(FIELD_GROUPS).map(([group, fields]) => (
                <optgroup key={group} label={group} className="text-ink">
                  {Object.entries(fields).map(([name, label]) => (
                    <option key={name} value={name}>
                      {label}
                    </option>
                  ))}
                </optgroup>
              ))}
            </BareSelect>
          </li>
        );
      })}
    </ul>
  );
}
