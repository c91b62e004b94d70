'use client';

import { Checkbox } from '#components/ui/checkbox';
import { Icon } from '#components/ui/icon';
import type { Option } from './filter-select';

type Props = { amenities?: string[]; petFriendly?: boolean; options: Option[] };

export function AmenityFilters({ amenities = [], petFriendly, options }: Props) {
  const chosen = amenities.length + (petFriendly ? 1 : 0);
  return (
    <details id="amenity-filters" className="group mr-auto min-w-0 open:basis-full">
      <summary className="flex min-h-11 w-fit items-center gap-1.5 text-[0.9375rem] font-semibold hover:text-brick">
        Amenities{chosen > 0 && ` (${chosen})`} <Icon name="chevron-down" className="group-open:rotate-180" />
      </summary>
      <fieldset aria-label="Amenities" className="grid grid-cols-2 gap-x-4 pb-2 md:grid-cols-4 xl:grid-cols-5">
        <Checkbox id="filter-pets" name="petFriendly" value="1" defaultChecked={petFriendly}>
          Pet friendly
        </Checkbox>
        {options.map(([slug, label]) => (
          <Checkbox
            key={slug}
            id={`filter-${slug}`}
            name="amenities"
            value={slug}
            defaultChecked={amenities.includes(slug)}
          >
            {label}
          </Checkbox>
        ))}
      </fieldset>
    </details>
  );
}
