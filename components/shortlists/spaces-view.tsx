import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { TeamNotes } from '#components/transit/team-notes';
import { Checkbox } from '#components/ui/checkbox';
import { TextField } from '#components/ui/field';
import { Icon } from '#components/ui/icon';
import { Notice } from '#components/ui/notice';
import { plural } from '#lib/domain/format';
import type { Listing } from '#lib/domain/listings/listing';
import { titleOf } from '#lib/domain/listings/wording';
import { MAX_SPACES } from '#lib/domain/shortlists/limits';
import { TIMETABLES_TEXT } from '#lib/domain/transit/timetables';
import { SpaceCard } from './space-card';
import { formFor, type Viewing } from './viewing';

const BROWSE = '/#properties';

/** `saved` is what is on the visitor's My List and not here. */
type Props = { viewing: Viewing; saved: Listing[] };

function AddSpaces({ viewing, saved }: Props) {
  const { isCollecting, list } = viewing;
  return (
    <section aria-labelledby="add-spaces" className="mt-8 grid max-w-xl grid-cols-1 gap-4 print:hidden">
      <h2 id="add-spaces" className="title-group">
        Add spaces
      </h2>
      {list.spaces.length >= MAX_SPACES && (
        <p className="font-medium text-brick">This list is full, at {MAX_SPACES} spaces. Remove one to add another.</p>
      )}
      <Form {...formFor(viewing, 'collect', isCollecting ? {} : { collects: 'on' })}>
        <p>
          {isCollecting
            ? 'Press Add to List on any card or page of the site, and the space comes here too.'
            : 'Add to List, on the site’s cards and pages, can put spaces here too.'}{' '}
          <button className="link min-h-6">Turn that {isCollecting ? 'off' : 'on'}</button>
        </p>
      </Form>
      <a href={BROWSE} className="button w-fit">
        <Icon name="search" /> Browse spaces
      </a>
      <Form {...formFor(viewing, 'add')} resets>
        <div className="grid grid-cols-[1fr_auto] items-start gap-2">
          <TextField label="Or paste a space’s link" name="address" inputMode="url" autoComplete="off" />
          <SubmitButton className="button mt-6">Add</SubmitButton>
        </div>
      </Form>
      {saved.length > 0 && (
        <Form {...formFor(viewing, 'add')} draft={false}>
          <fieldset className="mb-2">
            <legend className="text-sm font-semibold">On your My List, and not here</legend>
            {saved.map((listing) => (
              <Checkbox key={listing.id} name="listingIds" value={listing.id} defaultChecked>
                {titleOf(listing)}
              </Checkbox>
            ))}
          </fieldset>
          <SubmitButton className="button">Add the ticked spaces</SubmitButton>
        </Form>
      )}
    </section>
  );
}

function Removed({ viewing }: Pick<Props, 'viewing'>) {
  const { removed } = viewing.list;
  return (
    <details className="mt-8 max-w-xl print:hidden">
      <summary className="link w-fit py-1 font-semibold">{plural(removed.length, 'removed space')}</summary>
      <ul className="divide-y">
        {removed.map(({ id, title, notes, photos }) => (
          <li key={id} className="flex items-center justify-between gap-3 py-2">
            <p className="min-w-0">
              {title}
              <small className="block text-muted">
                Keeps its votes, {plural(notes.length, 'note')} and {plural(photos.length, 'photo')}
              </small>
            </p>
            <Form {...formFor(viewing, 'remove', { spaceId: id })}>
              <button className="button button-small whitespace-nowrap">
                Put back<span className="sr-only"> {title}</span>
              </button>
            </Form>
          </li>
        ))}
      </ul>
    </details>
  );
}

export function SpacesView({ viewing, saved }: Props) {
  const { list, me } = viewing;
  return (
    <>
      {list.spaces.length === 0 ? (
        <Notice as="h2" icon="notepad" title="No spaces on this list">
          Those that the team adds will appear here.
        </Notice>
      ) : (
        <ul aria-label="Spaces" className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
          {list.spaces.map((space) => (
            <SpaceCard key={space.id} {...{ viewing, space }} />
          ))}
        </ul>
      )}
      {list.spaces.length > 0 && list.people.some(({ hasCommute }) => hasCommute) && (
        <TeamNotes notes={[`Commutes are weekday-morning estimates. ${TIMETABLES_TEXT}`]} className="mt-3" />
      )}
      {me && list.removed.length > 0 && <Removed viewing={viewing} />}
      {me && <AddSpaces {...{ viewing, saved }} />}
    </>
  );
}
