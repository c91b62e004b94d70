'use client';

import { Checkbox } from '#components/ui/checkbox';
import { Icon } from '#components/ui/icon';
import type { Tick } from '#lib/domain/listings/filter-spec';

export function AmenityFilters({ ticks }: { ticks: Tick[] }) {
  const chosen = ticks.filter(([, , , isChecked]) => isChecked).length;
  return (
    <details id="amenity-filters" className="group mr-auto min-w-0 open:basis-full">
      <summary className="flex min-h-11 w-fit items-center gap-1.5 text-[0.9375rem] font-semibold hover:text-brick">
        Amenities{chosen > 0 && ` (${chosen})`} <Icon name="chevron-down" className="group-open:rotate-180" />
      </summary>
      <fieldset aria-label="Amenities" className="grid grid-cols-2 gap-x-4 pb-2 md:grid-cols-4 xl:grid-cols-5">
        {ticks.map(([name, value, label, isChecked]) => (
          <Checkbox
            key={name + value}
            id={`filter-${value === '1' ? name : value}`}
            {...{ name, value }}
            defaultChecked={isChecked}
          >
            {label}
          </Checkbox>
        ))}
      </fieldset>
    </details>
  );
}
