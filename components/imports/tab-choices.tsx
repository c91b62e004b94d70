import { BareSelect, Options, TextField } from '#components/ui/field';
import { plural } from '#lib/domain/format';
import type { SurveyedTab } from '#lib/domain/imports/shapes';
import { hasAddresses } from '#lib/domain/imports/survey-sheet';
import { tabInput } from '#lib/domain/imports/tab-choices';
import type { SheetOptions } from '#lib/domain/sheets/shapes';
import { TAB_USES } from '#lib/domain/sheets/tab-uses';

/** `chosen` is what the operator chose before coming back to this step. */
export function TabChoices({ survey, chosen = {} }: { survey: SurveyedTab[]; chosen: SheetOptions['tabs'] }) {
  return (
    <ul className="divide-y rounded-md border bg-surface">
      {survey.map((tab, index) => {
        const { name, rowCount, columns, plan } = tab;
        const earlier = name !== null && Object.hasOwn(chosen, name) ? chosen[name] : undefined;
        const use = earlier ? (earlier.use ?? plan.usual) : plan.use;
        const hasPlaces = columns.some(({ field }) => field === 'neighborhood');
        return (
          <li
            key={name}
            className="grid grid-cols-1 items-end gap-x-5 gap-y-2 px-3 py-2.5 lg:grid-cols-[1fr_auto_18rem]"
          >
            <div className="min-w-0 self-center">
              <label htmlFor={tabInput(index, 'use')} className="font-semibold wrap-anywhere">
                {name}
              </label>
              <p className="text-[0.8125rem] text-muted">
                {plural(rowCount, 'row')}
                {plan.why && use === 'left-out' && `. Left out, since ${plan.why}`}
              </p>
            </div>
            <div className="grid gap-2 max-lg:empty:hidden sm:auto-cols-fr sm:grid-flow-col">
              {!hasAddresses(tab) && (
                <TextField
                  label="Building’s address"
                  name={tabInput(index, 'address')}
                  defaultValue={earlier?.address ?? plan.address}
                  required={false}
                />
              )}
              {!hasPlaces && (
                <TextField
                  label="Neighborhood of the tab"
                  name={tabInput(index, 'place')}
                  defaultValue={earlier?.place ?? plan.place}
                  required={false}
                />
              )}
            </div>
            <BareSelect id={tabInput(index, 'use')} name={tabInput(index, 'use')} defaultValue={use}>
              <Options choices={Object.entries(TAB_USES)} />
            </BareSelect>
          </li>
        );
      })}
    </ul>
  );
}
