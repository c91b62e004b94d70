import { BareSelect } from '#components/ui/field';
import { columnInput } from '#lib/domain/imports/choices';
import { FIELD_GROUPS } from '#lib/domain/imports/field-labels';
import type { Reason } from '#lib/domain/imports/suggest-fields';
import type { SurveyedTab } from '#lib/domain/imports/shapes';
import { namesTenants } from '#lib/domain/listings/rows/listing-columns';
import type { SheetOptions } from '#lib/domain/sheets/shapes';
import { ColumnQuestion } from './column-question';
import { Examples } from './examples';
import { StatusMeanings } from './status-meanings';

const REASONS: Record<Reason, string> = {
  saved: 'As last time',
  heading: 'Suggested by its heading',
  contents: 'Suggested by what it holds',
  similar: 'A guess from its heading',
};

type Props = { tab: SurveyedTab; options: SheetOptions; prefix: string };

/** `options` has what the operator chose before coming back to this step, and what the source's status words mean. */
export function ColumnChoices({ tab, options, prefix }: Props) {
  const { columns: chosen = {}, map, statuses } = options;
  const fields = tab.columns.map(({ heading, field }) => {
    if (Object.hasOwn(chosen, heading)) return chosen[heading] ?? null;
    const [name, headings] = Object.entries(map).find(([, own]) => [own].flat().includes(heading)) ?? [];
    return name ? ([headings].flat()[0] === heading ? name : null) : field;
  });
  const hasChosen = tab.columns.some(({ heading }) => Object.hasOwn(chosen, heading));

  return (
    <div className="grid gap-4">
      {tab.questions.map((question) => {
        const picked = question.options.find(({ column }) => fields[column] === question.field)?.column;
        const answer = hasChosen ? (picked ?? 'none') : question.answer;
        return (
          <ColumnQuestion
            key={question.field}
            columns={tab.columns}
            question={{ ...question, answer }}
            prefix={prefix}
          />
        );
      })}
      <ul className="divide-y rounded-md border bg-surface">
        {tab.columns.map(({ heading, examples, field, reason, words }, index) => {
          const question = tab.questions.find(({ options }) => options.some(({ column }) => column === index));
          const value = fields[index] === question?.field ? null : fields[index];
          return (
            <li
              key={heading}
              className="group grid grid-cols-1 items-center gap-x-5 gap-y-1.5 px-3 py-2.5 lg:grid-cols-[1fr_11rem_18rem]"
            >
              <div className="min-w-0">
                <label htmlFor={prefix + columnInput(index)} className="font-semibold wrap-anywhere">
                  {heading}
                </label>
                <Examples id={`${prefix}examples-${index}`} examples={examples} />
              </div>
              <p className="text-[0.8125rem] text-muted max-lg:order-1 max-lg:empty:hidden lg:text-right">
                {reason && value === field && REASONS[reason]}
              </p>
              <BareSelect
                id={prefix + columnInput(index)}
                name={prefix + columnInput(index)}
                defaultValue={value ?? ''}
                aria-describedby={`${prefix}examples-${index}`}
                className="input has-[>option:checked]:border-dashed has-[>option:checked]:text-muted"
              >
                {!namesTenants(heading) && <option value="">{question ? 'As answered above' : 'Leave out'}</option>}
                {Object.entries(FIELD_GROUPS).map(([group, labels]) => (
                  <optgroup key={group} label={group} className="text-ink">
                    {Object.entries(labels).map(([name, label]) => (
                      <option key={name} value={name}>
                        {label}
                      </option>
                    ))}
                  </optgroup>
                ))}
              </BareSelect>
              {words.length > 0 && (
                <div className="order-2 col-span-full hidden group-has-[option[value=status]:checked]:block">
                  <StatusMeanings
                    legend={`What each word under ${heading} means`}
                    place={index}
                    {...{ words, statuses, prefix }}
                  />
                </div>
              )}
            </li>
          );
        })}
      </ul>
      {tab.titleWords.length > 0 && (
        <StatusMeanings
          legend="What each title says of the rows under it"
          place="titles"
          words={tab.titleWords}
          {...{ statuses, prefix }}
        />
      )}
    </div>
  );
}
