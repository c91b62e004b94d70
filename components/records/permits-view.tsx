import { SourceLine } from '#components/charts/source-line';
import { PlaceHeader } from '#components/places/place-header';
import { Breadcrumbs } from '#components/site/breadcrumbs';
import { JsonLd } from '#components/site/json-ld';
import { TextField } from '#components/ui/field';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { dateText, plural } from '#lib/domain/format';
import { datasetPage } from '#lib/domain/records/datasets';
import { PERMITS_PER_PAGE, type PermitFilters } from '#lib/domain/records/permit-search';
import { permitSource } from '#lib/domain/records/permit-source';
import type { PermitResults } from '#lib/domain/records/shapes';
import { WORK_TYPES } from '#lib/domain/records/work-types';
import { filteredUrl } from '#lib/domain/site/filtered-pages';
import type { Site } from '#lib/domain/site/site';
import { PERMITS_PAGE, permitsData } from '#lib/seo/records';
import { PermitCharts } from './permit-charts';
import { PermitList } from './permit-list';
import { Choice, NEIGHBORHOOD_CHOICES, NothingFound, RecordsForm } from './records-form';

const { path } = PERMITS_PAGE;

function PermitForm({ filters }: { filters: PermitFilters }) {
  return (
    <RecordsForm
      label="Permits"
      path={path}
      filters={filters}
      className="lg:grid-cols-3 xl:grid-cols-[1.6fr_1.2fr_1.2fr_1fr_1fr_auto]"
    >
      <TextField
        label="Address"
        type="search"
        name="q"
        defaultValue={filters.q}
        placeholder="Street, ZIP code or job"
        required={false}
      />
      <Choice label="Neighborhood" name="neighborhood" chosen={filters.neighborhood} choices={NEIGHBORHOOD_CHOICES} />
      <Choice label="Type of work" name="work" chosen={filters.work} choices={Object.entries(WORK_TYPES)} />
      <TextField label="Issued from" type="date" name="from" defaultValue={filters.from} required={false} />
      <TextField label="Issued to" type="date" name="to" defaultValue={filters.to} required={false} />
    </RecordsForm>
  );
}

function Coverage({ span, isSample }: Pick<PermitResults, 'span' | 'isSample'>) {
  return (
    <section className="prose mt-14 text-base">
      <h2>About these records</h2>
      <p>
        Permits come from two systems of the Department of Buildings: <a href={datasetPage('dob-now')}>DOB NOW</a>,
        where most work is filed today, and the older <a href={datasetPage('dob-issuance')}>BIS issuance records</a>,
        which give no description or cost. Electrical and elevator permits are published apart, and are not here.
      </p>
      <p>
        This site keeps those in the ZIP codes of its 30 neighborhoods and of its buildings.{' '}
        {span && !isSample && `The ones that it has loaded run from ${dateText(span[0])} to ${dateText(span[1])}. `}A
        permit’s neighborhood is judged from its position, so one near a border may be listed next door. The cost is the
        applicant’s estimate for the whole job, and repeats on each of the job’s permits.
      </p>
    </section>
  );
}

type Props = { site: Site; filters: PermitFilters; problems: string[]; page: number; results: PermitResults };

export function PermitsView({ site, filters, problems, page, results }: Props) {
  const { total, permits, span, isSample } = results;
  const source = permitSource(results, isSample, site.today) ?? {
    name: 'NYC Department of Buildings, first load not complete',
    date: null,
  };
  return (
    <div className="page">
      <JsonLd data={permitsData(site, results)} />
      <Breadcrumbs site={site} crumbs={[{ name: 'Building permits', path }]} />
      <PlaceHeader title="Building permits" lede={PERMITS_PAGE.description} />
      {span ? (
        <>
          <PermitForm filters={filters} />
          {problems.length > 0 && (
            <p role="alert" className="mt-3 text-sm font-semibold text-brick">
              {problems.join(' ')}
            </p>
          )}
          {total > 0 && <PermitCharts {...{ results, filters, source }} today={site.today} />}
          <section id="results" className="mt-10">
            <h2 className="title-group">{plural(total, isSample ? 'sample permit' : 'permit')}</h2>
            <div className="mt-1 mb-4">
              <SourceLine source={source} today={site.today} />
            </div>
            {permits.length > 0 ? (
              <PermitList permits={permits} showsPlace />
            ) : (
              <NothingFound what="permits" path={path} />
            )}
            <Pagination
              label="Pages"
              {...{ page, total, pageSize: PERMITS_PER_PAGE }}
              hrefOf={(number) => `${filteredUrl(path, filters, number)}#results`}
            />
          </section>
        </>
      ) : (
        <Notice as="h2" icon="info" title="Info Coming Soon">
          The city’s permit records have not been loaded yet.
        </Notice>
      )}
      <Coverage span={span} isSample={isSample} />
    </div>
  );
}
