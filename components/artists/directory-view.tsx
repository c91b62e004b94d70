import { PlaceHeader } from '#components/places/place-header';
import { Choice, NEIGHBORHOOD_CHOICES, RecordsForm } from '#components/records/records-form';
import { Breadcrumbs } from '#components/site/breadcrumbs';
import { JsonLd } from '#components/site/json-ld';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { artistPath, DISCIPLINES } from '#lib/domain/artists/artist';
import { ARTISTS_PER_PAGE, type ArtistDirectory, type ArtistFilters } from '#lib/domain/artists/directory';
import { plural } from '#lib/domain/format';
import { filteredUrl } from '#lib/domain/site/filtered-pages';
import type { Site } from '#lib/domain/site/site';
import { ARTISTS_PAGE } from '#lib/seo/artists';
import { itemList } from '#lib/seo/json-ld';
import { ArtistCard } from './artist-card';

const FIRST_ROW = 3;

function NoArtists({ isFiltered }: { isFiltered: boolean }) {
  const [href, label] = isFiltered ? ['/artists', 'See all artists'] : ['/artists/submit', 'Be the first'];
  const action = (
    <Link href={href} className="button button-ink">
      {label}
    </Link>
  );
  return (
    <Notice icon="search" title={isFiltered ? 'No artists here' : 'The directory is just opening'} actions={action}>
      {isFiltered
        ? 'Try another discipline or neighborhood.'
        : 'A profile is free for anyone who makes work in New York.'}
    </Notice>
  );
}

type Props = { site: Site; filters: ArtistFilters; page: number; directory: ArtistDirectory };

export function ArtistDirectoryView({ site, filters, page, directory: { total, artists } }: Props) {
  const { path, title, description } = ARTISTS_PAGE;
  const items = artists.map(({ name, slug }) => ({ name, path: artistPath(slug) }));
  return (
    <div className="page">
      <JsonLd data={itemList(site, title, items)} />
      <Breadcrumbs site={site} crumbs={[{ name: 'NYC Artists', path }]} />
      <PlaceHeader title="NYC artists" lede={description}>
        <Link href="/artists/submit" className="button button-small">
          <Icon name="plus" /> Add your profile
        </Link>
      </PlaceHeader>
      <RecordsForm
        label="Artists"
        path={path}
        filters={filters}
        className="lg:grid-cols-[18rem_18rem_auto] lg:justify-start"
      >
        <Choice
          label="Discipline"
          name="discipline"
          chosen={filters.discipline}
          choices={Object.entries(DISCIPLINES)}
        />
        <Choice label="Neighborhood" name="neighborhood" chosen={filters.neighborhood} choices={NEIGHBORHOOD_CHOICES} />
      </RecordsForm>

      <section id="results" className="mt-8">
        <h2 className="title-group mb-4">{plural(total, 'artist')}</h2>
        {artists.length === 0 && <NoArtists isFiltered={Object.values(filters).some(Boolean)} />}
        <ul className="card-grid">
          {artists.map((artist, index) => (
            <ArtistCard key={artist.slug} artist={artist} isEager={index < FIRST_ROW} />
          ))}
        </ul>
        <Pagination
          label="Pages"
          {...{ page, total, pageSize: ARTISTS_PER_PAGE }}
          hrefOf={(number) => `${filteredUrl(path, filters, number)}#results`}
        />
      </section>
    </div>
  );
}
