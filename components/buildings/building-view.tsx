import type { ReactNode } from 'react';
import { SourceLine } from '#components/charts/source-line';
import { ListingCard } from '#components/listings/listing-card';
import { MapLink } from '#components/listings/map-link';
import { SubwayBullets } from '#components/listings/subway';
import { LocationMap } from '#components/map/location-map';
import { PlaceHeader } from '#components/places/place-header';
import { PermitList } from '#components/records/permit-list';
import { Breadcrumbs } from '#components/site/breadcrumbs';
import { JsonLd } from '#components/site/json-ld';
import { NearbyStops } from '#components/transit/getting-there';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { ZoningSection } from '#components/zoning/zoning-section';
import { buildingPath, buildingTitle, type BuildingPage } from '#lib/domain/buildings/building';
import { buildingSummary } from '#lib/domain/buildings/wording';
import { plural } from '#lib/domain/format';
import { mapsQuery } from '#lib/domain/listings/links';
import { boroughInSentence } from '#lib/domain/places/boroughs';
import { PERMITS_PATH } from '#lib/domain/records/pages';
import { permitSource } from '#lib/domain/records/permit-source';
import type { BuildingRecords } from '#lib/domain/records/shapes';
import { filteredUrl } from '#lib/domain/site/filtered-pages';
import type { Site } from '#lib/domain/site/site';
import { buildingData } from '#lib/seo/buildings';
import { placeCrumbs } from '#lib/seo/crumbs';
import { BuildingProfile } from './building-profile';
import { BuildingsSwitch } from './buildings-switch';
import { LotPanel } from './lot-panel';
import { PastSpaces } from './past-spaces';

type Props = BuildingPage & { site: Site; records: BuildingRecords };

function Part({
  id,
  title,
  more,
  children,
}: {
  id: string;
  title: string;
  more?: { text: string; href: string } | false;
  children: ReactNode;
}) {
  return (
    <section id={id} className="min-w-0">
      <div className="mb-3 flex flex-wrap items-baseline justify-between gap-x-6">
        <h2 className="title-group">{title}</h2>
        {more && (
          <Link href={more.href} className="link py-1 text-sm font-semibold">
            {more.text}
          </Link>
        )}
      </div>
      {children}
    </section>
  );
}

function Permits({ site, building, records }: Props) {
  const { permits, permitCount } = records;
  const source = permitSource(records, building.isSample, site.today);
  const href = filteredUrl(PERMITS_PATH, { q: `${building.address} ${building.borough ?? ''}`.trim() });
  return (
    <Part
      id="permits"
      title="Recent permits"
      more={permitCount > permits.length && { text: 'More at this address', href }}
    >
      {permits.length > 0 ? (
        <PermitList permits={permits} />
      ) : (
        <p className="text-muted">
          {source
            ? 'The records that this site has loaded show no permit for this building.'
            : 'The city’s permit records have not been loaded yet.'}
        </p>
      )}
      {source && (
        <div className="mt-3">
          <SourceLine
            source={{
              ...source,
              sampleSize:
                permitCount > 0 ? `${plural(permitCount, 'permit')} at this address or on its lot` : undefined,
            }}
            today={site.today}
          />
        </div>
      )}
    </Part>
  );
}

export function BuildingView(props: Props) {
  const { site, building, current, past, records } = props;
  const { address, subway, ferry, borough, isApproximate, mapLatitude: latitude, mapLongitude: longitude } = building;
  const area = placeCrumbs(borough, building.neighborhoodSlug).slice(1).at(-1) ?? { name: 'New York', path: '/' };
  const nearby = `Spaces in ${boroughInSentence(area.name)}`;
  const everySpace = { text: 'Search this address', href: filteredUrl('/', { q: address }) };
  return (
    <BuildingsSwitch>
      <JsonLd data={buildingData(site, building, records.lot, current)} />
      <Breadcrumbs
        site={site}
        crumbs={[
          { name: 'Buildings', path: '/buildings' },
          { name: address, path: buildingPath(building.slug) },
        ]}
      />
      <PlaceHeader title={buildingTitle(building)} lede={buildingSummary(building, records.lot)}>
        {subway && !isApproximate && <SubwayBullets lines={subway.lines} />}
        <a href="#facts" className="link py-0.5 lg:hidden">
          Building facts
        </a>
        <a href="#zoning" className="link py-0.5">
          Zoning
        </a>
        <a href="#permits" className="link py-0.5">
          Permits
        </a>
        <Link href={area.path} className="link py-0.5">
          {nearby}
        </Link>
        <MapLink query={mapsQuery(building)} className="link py-0.5">
          Open in maps
        </MapLink>
      </PlaceHeader>
      <BuildingProfile building={building} />

      <div className="grid grid-cols-1 items-start gap-12 lg:grid-cols-[minmax(0,1fr)_23rem] lg:grid-rows-[auto_1fr]">
        <Part id="spaces" title="Available spaces" more={building.availableCount > current.length && everySpace}>
          {current.length > 0 ? (
            <ul className="card-grid lg:grid-cols-1 xl:grid-cols-2">
              {current.map((listing, index) => (
                <li key={listing.id}>
                  <ListingCard listing={listing} site={site} isEager={index === 0} />
                </li>
              ))}
            </ul>
          ) : (
            <Notice
              icon="building"
              title="Nothing is available here now"
              actions={
                <Link href={area.path} className="button button-ink">
                  {nearby}
                </Link>
              }
            />
          )}
        </Part>
        <div className="grid grid-cols-1 gap-10 lg:row-span-2">
          <Part id="facts" title="Building facts">
            <LotPanel lot={records.lot} stated={building.facts} statedBy={site.name} />
          </Part>
          {(subway ?? ferry) && (
            <Part id="transit" title="Getting there">
              <NearbyStops place={building} />
            </Part>
          )}
          {latitude !== null && longitude !== null && (
            <Part id="location" title="Location">
              <LocationMap {...{ latitude, longitude, isApproximate }} name={address} />
            </Part>
          )}
        </div>
        <div className="grid grid-cols-1 gap-12">
          <ZoningSection parcel={records} isSample={building.isSample} today={site.today} />
          {past.length > 0 && (
            <Part
              id="past"
              title={building.pastCount > past.length ? `The last ${past.length} past spaces` : 'Past spaces'}
            >
              <PastSpaces listings={past} />
            </Part>
          )}
          <Permits {...props} />
        </div>
      </div>
    </BuildingsSwitch>
  );
}
