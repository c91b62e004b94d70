import clsx from 'clsx';
import { ComparisonTable, Group } from '#components/comparison/comparison-table';
import { EstimatesNote } from '#components/comparison/estimates-note';
import { AssumptionFields } from '#components/costs/assumption-fields';
import { FieldProblems } from '#components/costs/field-problems';
import { LiveForm } from '#components/costs/live-form';
import { OverlayButton } from '#components/site/overlay-button';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { PrintButton } from '#components/ui/print-button';
import type { ComparedSpace } from '#lib/domain/comparison/measures';
import { SPACES_PER_PAGE } from '#lib/domain/comparison/share-link';
import { assumptionParams, type Assumptions } from '#lib/domain/costs/assumptions';
import { toSavedListing } from '#lib/domain/listings/saved-listing';
import type { FieldProblem } from '#lib/domain/number-fields';
import { teamMeasures } from '#lib/domain/shortlists/comparison';
import { shortlistApi, shortlistPath } from '#lib/domain/shortlists/pages';
import type { Site } from '#lib/domain/site/site';
import { TIMETABLES_TEXT } from '#lib/domain/transit/timetables';
import { AskButtons, Marks } from './space-parts';
import type { Viewing } from './viewing';

type Sheet = { viewing: Viewing; spaces: ComparedSpace[] };

function TeamTable({ viewing: { list, role, token, me }, spaces }: Sheet) {
  const listed = (id: string) => list.spaces.find(({ listingId }) => listingId === id)!;
  const commuteNote = (
    <>
      {list.people.some(({ hasCommute }) => hasCommute) && `Weekday-morning estimates. ${TIMETABLES_TEXT} `}
      {role !== 'viewer' && !me?.hasCommute && (
        <Link href={shortlistPath(token, 'team')} className="link font-semibold text-ink print:hidden">
          Add your commute
        </Link>
      )}
    </>
  );
  return (
    <ComparisonTable
      {...{ spaces, commuteNote }}
      groups={teamMeasures(list)}
      foldsAlike
      headingEnd={({ id }) => (
        <>
          <Marks space={listed(id)} />
          {role !== 'viewer' && (
            <div className="mt-2 flex flex-wrap gap-1.5 empty:hidden print:hidden">
              <AskButtons space={listed(id)} />
            </div>
          )}
        </>
      )}
    >
      {spaces.some(({ listing }) => listed(listing.id).notes.length > 0) && (
        <Group title="Notes" spaces={spaces}>
          <tr>
            <th scope="row">From the team</th>
            {spaces.map(({ listing }) => (
              <td key={listing.id} className="space-y-1.5 whitespace-pre-line wrap-anywhere print:space-y-0.5">
                {listed(listing.id).notes.map(({ id, name, body }) => (
                  <p key={id}>
                    <b>{name}:</b> {body}
                  </p>
                ))}
              </td>
            ))}
          </tr>
        </Group>
      )}
    </ComparisonTable>
  );
}

type Props = Sheet & { site: Site; assumptions: Assumptions; problems: FieldProblem[]; askedPage: number };

export function CompareView({ viewing, spaces, site, assumptions, problems, askedPage }: Props) {
  const { token, list, role } = viewing;
  const params = assumptionParams(assumptions);
  const sheets = Array.from({ length: Math.ceil(spaces.length / SPACES_PER_PAGE) }, (_, index) =>
    spaces.slice(index * SPACES_PER_PAGE, (index + 1) * SPACES_PER_PAGE),
  );
  const page = Math.max(1, Math.min(askedPage, sheets.length));
  const askable = list.spaces.flatMap(({ listing, went }) => (listing && !went ? toSavedListing(listing) : []));
  const gone = list.spaces.flatMap(({ listing, title }) => (listing ? [] : title));
  if (spaces.length === 0)
    return (
      <Notice as="h2" icon="notepad" title="Nothing to compare">
        No space on this list is on the site.
      </Notice>
    );

  return (
    <>
      <div className="print:hidden">
        <FieldProblems problems={problems} />
        <div className="flex flex-wrap items-center gap-2">
          {role !== 'viewer' && askable.length > 1 && (
            <OverlayButton opens={{ name: 'inquiry', listings: askable }} className="button button-primary">
              Ask about all {askable.length}
            </OverlayButton>
          )}
          <PrintButton />
          <a href={shortlistApi(token, `spreadsheet?${new URLSearchParams(params)}`)} download className="button">
            <span>
              <span className="max-sm:sr-only">Download</span> CSV
            </span>
          </a>
          <p className="text-sm text-muted max-sm:basis-full sm:ml-auto">
            The best liked come first.
            {spaces.length > 2 && <span className="md:hidden"> Swipe the table for the others.</span>}
          </p>
        </div>
      </div>
      {gone.length > 0 && (
        <p className="mt-3 text-sm font-medium text-brick">No longer on the site: {gone.join('; ')}</p>
      )}
      {/* The screen shows one sheet, and paper has them all. */}
      {sheets.map((sheet, index) => (
        <div
          key={index}
          className={clsx('mt-2', index > 0 && 'break-before-page', index + 1 !== page && 'hidden print:block')}
        >
          <TeamTable viewing={viewing} spaces={sheet} />
        </div>
      ))}
      <div className="print:hidden">
        <Pagination
          label="Pages"
          page={page}
          pageSize={SPACES_PER_PAGE}
          total={spaces.length}
          hrefOf={(number) => shortlistPath(token, 'compare', [...params, ['page', String(number)]])}
        />
        <LiveForm action={shortlistPath(token)} label="Assumptions" className="mt-6 rounded-md bg-sunken p-4">
          <input type="hidden" name="view" value="compare" />
          {page > 1 && <input type="hidden" name="page" value={page} />}
          <AssumptionFields
            assumptions={assumptions}
            mayBeTaxed={spaces.some(({ listing: { borough } }) => borough === null || borough === 'Manhattan')}
          />
          <button className="button mt-3 hidden noscript:inline-flex">Update the estimates</button>
        </LiveForm>
      </div>
      <EstimatesNote {...{ site, assumptions }} count={spaces.length} />
    </>
  );
}
