import { SubwayBullets } from '#components/listings/subway';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { buildingPath, type Building, type DirectoryEntry } from '#lib/domain/buildings/building';
import { availabilityText, rentsText, sizesText } from '#lib/domain/buildings/wording';
import { plural } from '#lib/domain/format';
import { placeOf } from '#lib/domain/listings/wording';
import { photoSrcSet, photoUrl } from '#lib/domain/photos/sizes';

function Thumbnail({ photo }: Pick<Building, 'photo'>) {
  return (
    <div className="panes relative grid w-28 shrink-0 place-items-center overflow-hidden rounded-l-[3px]">
      {photo ? (
        <img
          src={photoUrl(photo, 480)}
          srcSet={photoSrcSet(photo)}
          sizes="240px"
          alt=""
          loading="lazy"
          className="absolute size-full object-cover"
        />
      ) : (
        <Icon name="building" className="text-2xl text-muted" />
      )}
    </div>
  );
}

export function BuildingCard({ building }: { building: DirectoryEntry }) {
  const { slug, name, address, yearBuilt, floors, subway, isSample } = building;
  const facts = [isSample && 'Sample', yearBuilt && `Built ${yearBuilt}`, floors && plural(Math.ceil(floors), 'floor')];
  return (
    <li className="card min-h-36 flex-row">
      <Thumbnail photo={building.photo} />
      <div className="flex min-w-0 flex-1 flex-col gap-0.5 px-4 py-3 text-sm text-muted">
        <h3 className="text-lg leading-tight font-bold tracking-tight text-ink">
          <Link href={buildingPath(slug)} className="card-link line-clamp-2">
            {name ?? address}
          </Link>
        </h3>
        <p>{name ? `${address}, ${placeOf(building)}` : placeOf(building)}</p>
        <p className="text-xs">{facts.filter(Boolean).join(' · ')}</p>
        {subway && (
          <p className="my-1 flex flex-wrap items-center gap-x-1.5">
            <SubwayBullets lines={subway.lines} /> {subway.station} {building.isApproximate && 'in the area'}
          </p>
        )}
        <p className="mt-auto border-t pt-2">
          <strong className="block text-ink">{availabilityText(building)}</strong>
          {rentsText(building) ?? sizesText(building)}
        </p>
      </div>
    </li>
  );
}
