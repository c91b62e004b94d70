import { ListFilter } from '#components/admin/list-filter';
import { ListSearch } from '#components/admin/list-search';
import { LIST_SORTS, ONLY_FILTERS, STATUS_FILTERS, type ListFilters } from '#lib/domain/listings/list-filters';
import { LISTINGS_PATH } from '#lib/domain/listings/managed-listing';
import { BOROUGH_CHOICES } from '#lib/domain/places/boroughs';
import { SPACES_PATH } from '#lib/domain/spaces/pages';

type Props = { filters: ListFilters; sources: { id: string; name: string }[]; isLandlords?: boolean };

const { featured, pinned, ...LANDLORD_FILTERS } = ONLY_FILTERS;

export function ListingFilters({ filters, sources, isLandlords }: Props) {
  const { q = '', publication, building, status, borough, only, source, sort } = filters;
  const sourceNames = Object.fromEntries(sources.map(({ id, name }) => [id, name]));
  return (
    <ListSearch
      path={isLandlords ? SPACES_PATH : LISTINGS_PATH}
      label="Address, suite or area"
      text={q}
      keep={{ publication, building }}
    >
      <ListFilter name="status" label="Status" any="Any status" choices={STATUS_FILTERS} value={status} />
      {!isLandlords && (
        <ListFilter name="borough" label="Borough" any="Any borough" choices={BOROUGH_CHOICES} value={borough} />
      )}
      {(sources.length > 1 || source) && (
        <ListFilter name="source" label="Source" any="Any source" choices={sourceNames} value={source} />
      )}
      <ListFilter
        name="only"
        label="Show only"
        any="Any kind"
        choices={isLandlords ? LANDLORD_FILTERS : ONLY_FILTERS}
        value={only}
      />
      <ListFilter name="sort" label="Order" any="Last changed" choices={LIST_SORTS} value={sort} />
    </ListSearch>
  );
}
