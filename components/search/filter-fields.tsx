import { SubwayBullets } from '#components/listings/subway';
import { Icon } from '#components/ui/icon';
import type { Fields, Tick } from '#lib/domain/listings/filter-spec';
import { FILTERS } from '#lib/domain/listings/filters';
import type { Offered } from '#lib/domain/places/harlem';
import { carried, sortMenu } from '#lib/domain/search/controls';
import { searchQuery, type Search } from '#lib/domain/search/search-url';
import { FilterSelect } from './filter-select';

function Ticks({ ticks }: { ticks: Tick[] }) {
  const areLines = ticks[0]?.name === 'line';
  return (
    <div className={areLines ? 'flex flex-wrap gap-1.5' : 'grid grid-cols-2 gap-x-4'}>
      {ticks.map(({ name, value, label, isChecked }) => (
        <label
          key={name + value}
          className={areLines ? 'line-tick' : 'flex min-h-10 items-center gap-2.5 text-[0.9375rem] leading-tight'}
        >
          <input
            type="checkbox"
            {...{ name, value }}
            aria-label={label}
            defaultChecked={isChecked}
            className="checkbox"
          />
          <span aria-hidden>{areLines ? <SubwayBullets lines={[value]} /> : label}</span>
        </label>
      ))}
    </div>
  );
}

function Part({ parts }: { parts: Fields[] }) {
  const [ticks, inputs] = [parts.flatMap(({ ticks = [] }) => ticks), parts.flatMap(({ inputs = [] }) => inputs)];
  const selects = parts.flatMap(({ selects = [] }) => selects);
  return (
    <div className="grid gap-3">
      {ticks.length > 0 && <Ticks ticks={ticks} />}
      <div className="grid grid-cols-2 gap-3 text-sm text-muted empty:hidden *:grid *:content-end *:gap-1 *:only:col-span-2">
        {inputs.map(({ label, value, ...input }) => (
          <label key={input.name}>
            {label}
            <input
              {...input}
              {...(input.type === 'number' && { min: 0, inputMode: 'decimal' })}
              defaultValue={value}
              className="input min-w-0 text-ink"
            />
          </label>
        ))}
        {selects.map((menu) => (
          <label key={menu.name}>
            {menu.label}
            <FilterSelect menu={menu} aria-label={menu.label} defaultValue={menu.value} className="text-ink" />
          </label>
        ))}
      </div>
    </div>
  );
}

/** Every filter, for a form that is sent to /search. */
export function FilterFields({ search, catalogue }: { search: Search; catalogue: Offered }) {
  const all: Fields[] = [
    ...FILTERS.flatMap(({ fields }) => fields?.(search, catalogue) ?? []),
    { title: 'Order', selects: [sortMenu(search)] },
  ];
  const kept = { q: search.q, typed: search.typed, from: searchQuery(carried(search)) };
  return (
    <div className="divide-y">
      {[...new Set(all.map(({ title }) => title))].map((title) => {
        const parts = all.filter((part) => part.title === title);
        const ticked = parts.flatMap(({ ticks = [] }) => ticks).filter(({ isChecked }) => isChecked).length;
        return parts[0]?.isFolded ? (
          <details key={title} open={ticked > 0} className="group open:pb-4">
            <summary className="flex min-h-13 items-center justify-between font-bold hover:text-accent">
              {title} <Icon name="chevron-down" className="group-open:rotate-180" />
            </summary>
            <fieldset aria-label={title}>
              <Part parts={parts} />
            </fieldset>
          </details>
        ) : (
          <fieldset key={title} className="min-w-0 pb-4">
            <legend className="pt-4 pb-2 font-bold">{title}</legend>
            <Part parts={parts} />
          </fieldset>
        );
      })}
      {Object.entries(kept).map(([name, value]) => value && <input key={name} type="hidden" {...{ name, value }} />)}
    </div>
  );
}
