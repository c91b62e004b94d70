import type { ReactNode } from 'react';
import { QueryForm } from '#components/forms/query-form';
import { SPACE_TYPES } from '#lib/domain/listings/space';
import { TYPE_PLURALS, type Selection } from '#lib/domain/market/selection';
import type { Survey } from '#lib/domain/market/snapshots';
import { BOROUGHS } from '#lib/domain/places/boroughs';
import { NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';

type FormProps = { action: string; submit?: string; keeps?: [name: string, value: string][]; children: ReactNode };

/** The choices go in the address, so a view can be shared and needs no script. `keeps` are those of other forms. */
export function ChoiceForm({ action, submit = 'Show', keeps = [], children }: FormProps) {
  return (
    <QueryForm action={action} scroll={false} className="flex flex-wrap items-end gap-3 print:hidden">
      {keeps.map(([name, value]) => (
        <input key={name + value} type="hidden" {...{ name, value }} />
      ))}
      {children}
      <button className="button button-ink">{submit}</button>
    </QueryForm>
  );
}

type ChoiceProps = { label: string; name: string; value?: string | null; children: ReactNode };

export function Choice({ label, name, value, children }: ChoiceProps) {
  return (
    <label className="min-w-0 flex-[1_1_9rem] text-sm font-semibold sm:max-w-64">
      {label}
      {/* The key lets Back and Forward reset it. */}
      <select key={value} name={name} defaultValue={value ?? ''} className="input mt-1 font-normal">
        {children}
      </select>
    </label>
  );
}

export const placeOptions = (places: readonly { slug: string; name: string }[]) =>
  places.map(({ slug, name }) => (
    <option key={slug} value={slug}>
      {name}
    </option>
  ));

export function SelectionForm({ action, selection }: { action: string; selection: Selection }) {
  return (
    <ChoiceForm action={action}>
      <Choice label="Place" name="place" value={selection.slug}>
        <option value="">New York City</option>
        <optgroup label="Boroughs">{placeOptions(BOROUGHS)}</optgroup>
        <optgroup label="Neighborhoods">{placeOptions(NEIGHBORHOODS)}</optgroup>
      </Choice>
      <Choice label="Type" name="type" value={selection.type}>
        <option value="">All types</option>
        {placeOptions(SPACE_TYPES.map((slug) => ({ slug, name: TYPE_PLURALS[slug] })))}
      </Choice>
    </ChoiceForm>
  );
}

export function PublisherChoice({ surveys, chosen }: { surveys: Survey[]; chosen?: Survey }) {
  return (
    surveys.length > 1 && (
      <Choice label="Publisher" name="publisher" value={chosen?.publisher}>
        {placeOptions(surveys.map(({ publisher }) => ({ slug: publisher, name: publisher })))}
      </Choice>
    )
  );
}
