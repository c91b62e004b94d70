import { AssumptionFields } from '#components/costs/assumption-fields';
import { LiveForm } from '#components/costs/live-form';
import { peopleText } from '#components/transit/team-note';
import { TeamNotes } from '#components/transit/team-notes';
import { Link } from '#components/ui/link';
import { Pagination } from '#components/ui/pagination';
import type { ComparedSpace } from '#lib/domain/comparison/measures';
import type { ComparisonRequest } from '#lib/domain/comparison/read-comparison';
import {
  COMPARISON_PATH,
  comparisonQuery,
  comparisonUrl,
  shortIds,
  SPACES_PER_PAGE,
} from '#lib/domain/comparison/share-link';
import { plural } from '#lib/domain/format';
import type { Listing } from '#lib/domain/listings/listing';
import { toSavedListing } from '#lib/domain/listings/saved-listing';
import { titleOf } from '#lib/domain/listings/wording';
import type { Site } from '#lib/domain/site/site';
import { teamPageFor, type TeamSummary } from '#lib/domain/transit/team';
import { ComparisonTable } from './comparison-table';
import { EstimatesNote } from './estimates-note';
import { RemoveLink } from './remove-link';
import { ShareActions } from './share-actions';

/** `listings` is the whole list, and `spaces` is this page of it. */
type Props = {
  site: Site;
  request: ComparisonRequest;
  listings: Listing[];
  spaces: ComparedSpace[];
  page: number;
  team: TeamSummary;
};

export function ComparisonView({ site, request, listings, spaces, page, team }: Props) {
  const teamSize = team.size;
  const { assumptions, params } = request;
  const ids = listings.map(({ id }) => id);
  const onPage = (number: number): typeof params => (number === 1 ? params : [...params, ['page', String(number)]]);
  const first = (page - 1) * SPACES_PER_PAGE + 1;
  const shown =
    spaces.length < ids.length
      ? `Spaces ${first} to ${first + spaces.length - 1} of ${ids.length}`
      : plural(ids.length, 'space');
  const commuteNote = (
    <>
      {teamSize > 0 && `Weekday-morning estimates for ${peopleText(teamSize)}. `}
      <Link
        href={teamPageFor(comparisonUrl(ids, onPage(page)))}
        rel="nofollow"
        className="link font-semibold text-ink print:hidden"
      >
        {teamSize > 0 ? 'Edit team' : 'Enter where your team lives'}
      </Link>{' '}
      <span className="print:hidden">{teamSize > 0 ? '(it is not in the share link)' : 'to compare commutes.'}</span>
      {/* A printout is passed around, so it has the timetables and no homes. */}
      <TeamNotes notes={team.notes} className="print:not-last:hidden" />
    </>
  );

  return (
    <>
      <div className="mb-5 flex flex-wrap items-end justify-between gap-x-6 gap-y-4 lg:mt-3 print:m-0">
        <div className="print:flex print:items-baseline print:gap-3">
          <h1 className="title-display print:text-xl">Compare spaces</h1>
          <p className="mt-2 text-muted print:m-0">
            {shown}, side by side{' '}
            <span className="hidden print:inline">
              · {site.name} · {site.settings.contact_phone}
            </span>
          </p>
        </div>
        <ShareActions
          listings={listings.map(toSavedListing)}
          sharePath={comparisonUrl(ids, params)}
          csvPath={`/api/comparison?${comparisonQuery(ids, params)}`}
        />
      </div>
      <div className="grid grid-cols-1 gap-5 print:block">
        <LiveForm
          action={COMPARISON_PATH}
          label="Assumptions"
          className="rounded-md bg-sunken p-4 max-lg:order-last print:hidden"
        >
          <input type="hidden" name="spaces" value={shortIds(ids)} />
          {page > 1 && <input type="hidden" name="page" value={page} />}
          <AssumptionFields
            assumptions={assumptions}
            mayBeTaxed={listings.some(({ borough }) => borough === null || borough === 'Manhattan')}
          />
          <button className="button mt-3 hidden noscript:inline-flex">Update the estimates</button>
        </LiveForm>
        <div>
          {spaces.length > 2 && (
            <p className="text-right text-sm text-muted md:hidden print:hidden">Swipe the table for the other spaces</p>
          )}
          <ComparisonTable
            commuteNote={commuteNote}
            spaces={spaces}
            headingEnd={(listing) => (
              <RemoveLink
                id={listing.id}
                title={titleOf(listing)}
                href={comparisonUrl(
                  ids.filter((id) => id !== listing.id),
                  onPage(page),
                )}
              />
            )}
          />
          <div className="print:hidden">
            <Pagination
              label="Pages"
              page={page}
              pageSize={SPACES_PER_PAGE}
              total={ids.length}
              hrefOf={(number) => comparisonUrl(ids, onPage(number))}
            />
          </div>
        </div>
      </div>
      <EstimatesNote {...{ site, assumptions }} count={spaces.length} />
    </>
  );
}
