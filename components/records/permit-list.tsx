import { IfBuildings } from '#components/buildings/if-buildings';
import { Link } from '#components/ui/link';
import { Tag } from '#components/ui/tag';
import { buildingPath } from '#lib/domain/buildings/building';
import { dateText, dollars } from '#lib/domain/format';
import { placeOf } from '#lib/domain/listings/wording';
import { neighborhoodBySlug } from '#lib/domain/places/neighborhoods';
import type { ShownPermit } from '#lib/domain/records/shapes';
import { WORK_TYPES } from '#lib/domain/records/work-types';

function Place({ permit }: { permit: ShownPermit }) {
  const { address, borough, neighborhoodSlug, buildingSlug, buildingNeighborhood } = permit;
  return (
    <div className="min-w-0">
      <h3 className="text-base font-bold">
        {buildingSlug ? (
          <IfBuildings otherwise={address}>
            <Link href={buildingPath(buildingSlug)} className="link">
              {address}
            </Link>
          </IfBuildings>
        ) : (
          address
        )}
      </h3>
      <p className="text-muted">
        {placeOf({ neighborhood: buildingNeighborhood ?? neighborhoodBySlug(neighborhoodSlug)?.name ?? null, borough })}
      </p>
    </div>
  );
}

function Work({ permit }: { permit: ShownPermit }) {
  const { estimatedCost, expiresOn, contractor, floors } = permit;
  const notes = [
    estimatedCost !== null && `Estimated job cost ${dollars(estimatedCost)}`,
    floors,
    expiresOn && `Valid to ${dateText(expiresOn)}`,
    contractor,
    `${permit.isSample ? 'Job' : permit.dataset === 'dob-now' ? 'DOB NOW job' : 'BIS job'} ${permit.jobNumber}`,
  ];
  return (
    <div className="min-w-0">
      <p className="font-semibold">
        <span className="mr-1">{permit.work ?? WORK_TYPES[permit.workType]}</span>{' '}
        {permit.isRenewal && <span className="mr-1 font-normal text-muted">(renewal)</span>}{' '}
        {permit.isSample && <Tag>SAMPLE</Tag>}
      </p>
      {permit.description && <p className="mt-0.5 max-w-3xl">{permit.description}</p>}
      <p className="mt-0.5 text-xs leading-relaxed text-muted">{notes.filter(Boolean).join(' · ')}</p>
    </div>
  );
}

export function PermitList({ permits, showsPlace }: { permits: ShownPermit[]; showsPlace?: boolean }) {
  return (
    <ol aria-label="Permits, newest first" className="text-sm">
      {permits.map((permit) => (
        <li
          key={permit.id}
          className={`grid grid-cols-1 items-baseline gap-x-6 gap-y-1 border-b py-3.5 first:border-t ${showsPlace ? 'md:grid-cols-[6.5rem_1fr_2.4fr]' : 'sm:grid-cols-[6.5rem_1fr]'}`}
        >
          <time dateTime={permit.issuedOn} className="text-muted">
            {dateText(permit.issuedOn)}
          </time>
          {showsPlace && <Place permit={permit} />}
          <Work permit={permit} />
        </li>
      ))}
    </ol>
  );
}
