import { FieldGroup } from '#components/ui/field';
import { count, plural } from '#lib/domain/format';
import {
  capitalized,
  CHOICE_PREFIX,
  editText,
  fateText,
  mayChoose,
  partLabel,
  statedText,
  whoseEdit,
} from '#lib/domain/imports/edit-wording';
import type { Run } from '#lib/domain/imports/run';
import type { MetEdit } from '#lib/domain/imports/shapes';
import { titleOf } from '#lib/domain/listings/wording';

type Option = { value: string; label: string; text?: string };

function Choice({
  name,
  legend,
  options,
  chosen,
}: {
  name: string;
  legend: string;
  options: Option[];
  chosen: string;
}) {
  return (
    <FieldGroup name={name} legend={legend}>
      <div className="grid grid-cols-1 gap-2 sm:grid-cols-2">
        {options.map(({ value, label, text }) => (
          <label
            key={value}
            className="flex min-h-11 cursor-pointer items-center gap-2.5 rounded-md border border-edge px-3 py-1.5 has-checked:border-ink has-checked:bg-sunken"
          >
            <input type="radio" {...{ name, value }} defaultChecked={value === chosen} className="checkbox" />
            <span className="min-w-0 wrap-anywhere">
              <span className="text-sm">{label}</span> <span className="line-clamp-6 font-semibold">{text}</span>
            </span>
          </label>
        ))}
      </div>
    </FieldGroup>
  );
}

function Clash({ run, clash }: { run: Run; clash: MetEdit }) {
  const legend = `${titleOf(clash.space)}: ${partLabel(clash)}`;
  const whose = whoseEdit(clash, run.area);
  if (!mayChoose(clash, run)) {
    return (
      <div className="text-sm wrap-anywhere">
        <p className="font-semibold">{legend}</p>
        <p>
          {capitalized(whose)}: {editText(clash)}. The sheet: {statedText(clash)}.
        </p>
        <p className="text-muted">
          {fateText(clash, run)}
          {clash.choice
            ? ', as they chose.'
            : `, and ${run.area === 'desk' ? 'they are' : 'the desk is'} asked to choose.`}
        </p>
      </div>
    );
  }
  const options = [
    { value: 'edit', label: `Keep ${whose}`, text: editText(clash) },
    { value: 'sheet', label: 'Use the sheet’s', text: statedText(clash) },
  ];
  return <Choice name={CHOICE_PREFIX + clash.key} {...{ legend, options }} chosen={clash.choice ?? 'edit'} />;
}

const FOR_THE_REST = [
  { value: 'later', label: 'Keep the edits, and ask me about each later' },
  { value: 'edit', label: 'Keep the edits' },
  { value: 'sheet', label: 'Use the sheet’s values' },
];

/** Asks, inside the form that applies a run, wherever the sheet has a new value for something that was edited. */
export function ClashChoices({ run, clashes, total }: { run: Run; clashes: MetEdit[]; total: number }) {
  if (clashes.length === 0) return null;
  return (
    <section className="mb-5 rounded-md border border-brick bg-surface px-4 py-3">
      <h2 className="font-bold text-brick">The sheet has a new value for {plural(total, 'edit')}</h2>
      <p className="text-[0.9375rem]">An edit stays on the site unless the sheet’s value is chosen.</p>
      <div className="mt-3 grid max-w-3xl grid-cols-1 gap-4">
        {clashes.map((clash) => (
          <Clash key={clash.key} {...{ run, clash }} />
        ))}
        {total > clashes.length && (
          <Choice
            name="rest"
            legend={`The other ${count(total - clashes.length)}, listed under Clashes, where they are yours to choose`}
            options={FOR_THE_REST}
            chosen="later"
          />
        )}
      </div>
    </section>
  );
}
