import type { CSSProperties, ReactNode } from 'react';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import {
  amenitiesOf,
  cellText,
  FACTS_GROUP,
  isAlike,
  isUnknownForAll,
  lowestOn,
  MEASURE_GROUPS,
  TRAVEL_GROUP,
  type ComparedSpace,
  type Measure,
} from '#lib/domain/comparison/measures';
import { listingPath, type Listing } from '#lib/domain/listings/listing';
import { placeOf, titleOf } from '#lib/domain/listings/wording';
import { photoUrl } from '#lib/domain/photos/sizes';

type Spaces = { spaces: ComparedSpace[] };

function SpaceHeading({ listing, children }: { listing: Listing; children: ReactNode }) {
  const [photo] = listing.photos;
  const title = titleOf(listing);
  return (
    <th scope="col" className="relative">
      <div className="panes mb-2 flex aspect-3/2 max-h-44 w-full items-center justify-center overflow-hidden rounded-md text-muted print:mb-1 print:max-h-14">
        {photo ? (
          <img src={photoUrl(photo, 480)} alt="" className="size-full object-cover" />
        ) : (
          <Icon name="camera" className="print:hidden" />
        )}
      </div>
      <Link
        href={listingPath(listing)}
        className="line-clamp-3 min-h-6 font-bold hover:text-accent print:line-clamp-2 print:min-h-0"
      >
        {title}
      </Link>
      <small>{placeOf(listing)}</small>
      {children}
    </th>
  );
}

function MeasureRow({ measure, spaces }: Spaces & { measure: Measure }) {
  const lowest = lowestOn(measure, spaces);
  return (
    <tr className={measure.isOptional ? 'print:hidden' : undefined}>
      <th scope="row">{measure.label}</th>
      {spaces.map((space) => {
        const isMissing = (measure.value(space) ?? null) === null;
        const note = measure.note?.(space);
        return (
          <td key={space.listing.id}>
            <span className={isMissing ? 'text-muted' : 'font-semibold'}>{cellText(measure, space)}</span>{' '}
            {lowest.includes(space) && (
              <span className="text-[0.8em] font-bold whitespace-nowrap text-good">Lowest</span>
            )}{' '}
            {note && <small>{note}</small>}
          </td>
        );
      })}
    </tr>
  );
}

/** Paper has room for one row of them. */
function PrintedFacts({ measures, spaces }: Spaces & { measures: Measure[] }) {
  return (
    <tr className="hidden print:table-row">
      <th scope="row">{FACTS_GROUP}</th>
      {spaces.map((space) => (
        <td key={space.listing.id}>
          <span className="line-clamp-6 text-[6pt]">
            {measures.flatMap(({ label, value }) => (value(space) ? `${label}: ${value(space)}` : [])).join(' · ') ||
              'Unknown'}
          </span>
        </td>
      ))}
    </tr>
  );
}

export function Group({
  title,
  spaces,
  note,
  children,
}: Spaces & { title: string; note?: ReactNode; children: ReactNode }) {
  return (
    <tbody>
      <tr className={title === FACTS_GROUP ? 'print:hidden' : undefined}>
        <th scope="rowgroup" colSpan={spaces.length + 1}>
          <span className="sticky left-0 inline-block max-w-[88vw]">
            {title} {note && <span className="text-[0.85em] font-normal text-muted max-sm:block sm:ml-2">{note}</span>}
          </span>
        </th>
      </tr>
      {children}
    </tbody>
  );
}

/** A row for each amenity on screen. Paper has room for one row only. */
function AmenityRows({ spaces, except }: Spaces & { except: string[] }) {
  const lists = spaces.map(({ listing }) => amenitiesOf(listing).filter((amenity) => !except.includes(amenity)));
  const spacesWith = (amenity: string) => lists.filter((list) => list.includes(amenity)).length;
  const amenities = [...new Set(lists.flat())].sort((a, b) => spacesWith(b) - spacesWith(a) || a.localeCompare(b));
  return (
    <>
      {amenities.map((amenity) => (
        <tr key={amenity} className="print:hidden">
          <th scope="row">{amenity}</th>
          {lists.map((list, index) => (
            <td key={index}>
              {list.includes(amenity) ? (
                <Icon name="check" className="text-good" />
              ) : (
                <span aria-hidden className="text-muted">
                  –
                </span>
              )}
              <span className="sr-only">{list.includes(amenity) ? 'Yes' : 'Not listed'}</span>
            </td>
          ))}
        </tr>
      ))}
      <tr className={amenities.length > 0 ? 'hidden print:table-row' : undefined}>
        <th scope="row">Listed</th>
        {lists.map((list, index) => (
          <td key={index}>
            <span className="line-clamp-6 print:text-[6pt]">
              {list.join(', ') || (except.length > 0 ? 'No others' : 'None listed')}
            </span>
          </td>
        ))}
      </tr>
    </>
  );
}

type Props = Spaces & {
  groups?: Record<string, Measure[]>;
  /** What a space's heading ends with. */
  headingEnd(listing: Listing): ReactNode;
  commuteNote: ReactNode;
  /** Rows that are the same for every space become one line under the table. */
  foldsAlike?: boolean;
  /** More groups of rows. */
  children?: ReactNode;
};

export function ComparisonTable({
  spaces,
  groups = MEASURE_GROUPS,
  headingEnd,
  commuteNote,
  foldsAlike,
  children,
}: Props) {
  const [first, ...others] = spaces;
  const alike = foldsAlike
    ? Object.values(groups)
        .flat()
        .filter((measure) => isAlike(measure, spaces) && !isUnknownForAll(measure, spaces))
    : [];
  const sharedAmenities = (foldsAlike && first && others.length > 0 ? amenitiesOf(first.listing) : []).filter(
    (amenity) => others.every(({ listing }) => amenitiesOf(listing).includes(amenity)),
  );
  const sameFacts = [
    ...alike.map((measure) => {
      const note = measure.note?.(first!);
      return `${measure.label}: ${cellText(measure, first!)}${note ? ` (${note})` : ''}`;
    }),
    ...sharedAmenities,
  ];
  return (
    <>
      <div
        role="group"
        aria-label="Spaces side by side"
        tabIndex={0}
        className="relative overflow-x-auto print:overflow-visible"
      >
        <table className="comparison-table" style={{ '--spaces': spaces.length } as CSSProperties}>
          <thead>
            <tr>
              <td />
              {spaces.map(({ listing }) => (
                <SpaceHeading key={listing.id} listing={listing}>
                  {headingEnd(listing)}
                </SpaceHeading>
              ))}
            </tr>
          </thead>
          {Object.entries(groups).map(([title, measures]) => {
            const unknown = measures.filter((measure) => isUnknownForAll(measure, spaces));
            const rows = measures.filter((measure) => !alike.includes(measure) && !unknown.includes(measure));
            const note =
              title === TRAVEL_GROUP
                ? commuteNote
                : unknown.length > 0 &&
                  `Unknown for all: ${unknown.map(({ label }) => label.toLowerCase()).join('; ')}`;
            return (
              (rows.length > 0 || note) && (
                <Group key={title} {...{ title, spaces, note }}>
                  {rows.map((measure) => (
                    <MeasureRow key={measure.label} {...{ measure, spaces }} />
                  ))}
                  {rows.some(({ isOptional }) => isOptional) && <PrintedFacts measures={rows} spaces={spaces} />}
                </Group>
              )
            );
          })}
          <Group title="Amenities" spaces={spaces}>
            <AmenityRows spaces={spaces} except={sharedAmenities} />
          </Group>
          {children}
        </table>
      </div>
      {sameFacts.length > 0 && (
        <p className="mt-4 text-sm text-muted print:mt-1.5 print:text-[7.5pt]">
          <b className="text-ink">The same for all {spaces.length}.</b> {sameFacts.join(' · ')}
        </p>
      )}
    </>
  );
}
