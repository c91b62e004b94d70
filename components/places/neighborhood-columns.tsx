import { NEIGHBORHOODS_BY_BOROUGH } from '#lib/domain/places/neighborhoods';

/** All 30, by borough. They are plain links because every page has them twice, and need not hydrate them. */
export function NeighborhoodColumns() {
  return (
    <div className="grid gap-x-8 gap-y-6 md:grid-cols-[2fr_2fr_1fr]">
      {NEIGHBORHOODS_BY_BOROUGH.map(({ slug, name, places }) => (
        <div key={slug} className="[&_a]:block [&_a]:py-1 [&_a:hover]:text-accent">
          <a href={`/boroughs/${slug}`} className="eyebrow">
            {name}
          </a>
          <ul className={`columns-2 text-[0.9375rem] ${places.length < 6 ? 'md:columns-1' : ''}`}>
            {places.map((place) => (
              <li key={place.slug} className="break-inside-avoid">
                <a href={`/neighborhoods/${place.slug}`}>{place.name}</a>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
