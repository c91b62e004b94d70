import { Moment } from '#components/admin/moment';
import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { TextArea } from '#components/ui/field';
import { Icon } from '#components/ui/icon';
import { listingPath } from '#lib/domain/listings/listing';
import { placeOf, rentText, sizeText } from '#lib/domain/listings/wording';
import { photoUrl } from '#lib/domain/photos/sizes';
import { LENGTHS } from '#lib/domain/shortlists/limits';
import { shortlistPhotoUrl } from '#lib/domain/shortlists/pages';
import { stagesText, VOTES, votersOf, votesText, type ListedSpace } from '#lib/domain/shortlists/shortlist';
import { PhotoPicker } from './photo-picker';
import { AskButtons, Marks } from './space-parts';
import { formFor, type Viewing } from './viewing';

type Props = { viewing: Viewing; space: ListedSpace };

const mayDelete = ({ role, me }: Viewing, { personId }: { personId: string | null }) =>
  role === 'owner' || personId === me?.id;

function Summary({ space }: Pick<Props, 'space'>) {
  const { listing, title, rentChange } = space;
  const [cover] = listing?.photos ?? [];
  const commutes = space.commutes.flatMap(({ name, minutes, caveat }) => {
    if (minutes === null) return listing && caveat === 'not counted' ? `${name} ${caveat}` : [];
    return `${name} ${minutes} min${caveat ? ` ${caveat}` : ''}`;
  });
  return (
    <div className="flex items-start gap-3">
      <div className="panes flex aspect-4/3 w-28 shrink-0 items-center justify-center overflow-hidden rounded-md text-muted sm:w-40">
        {cover ? (
          <img src={photoUrl(cover, 480)} alt="" loading="lazy" className="size-full object-cover" />
        ) : (
          <Icon name="camera" />
        )}
      </div>
      <div className="min-w-0 text-sm">
        <h2 className="text-base leading-snug font-bold">
          {listing ? (
            <a href={listingPath(listing)} className="hover:text-accent">
              {title}
            </a>
          ) : (
            title
          )}
        </h2>
        {listing && (
          <>
            <p className="text-muted">{placeOf(listing)}</p>
            <p>
              <b>{rentText(listing.rent)}</b> · {sizeText(listing.squareFeet)}
            </p>
          </>
        )}
        <Marks space={space} />
        {rentChange && <p className="mt-0.5 text-muted">{rentChange}</p>}
        {commutes.length > 0 && (
          <p className="mt-0.5 text-muted">
            Commute{listing?.isApproximate && ', to the area’s center'}: {commutes.join(', ')}
          </p>
        )}
        {space.stages.length > 0 && <p className="mt-0.5 font-semibold text-good">{stagesText(space)}</p>}
      </div>
    </div>
  );
}

function Votes({ viewing, space }: Props) {
  const own = space.votes.find(({ personId }) => personId === viewing.me?.id)?.vote;
  return (
    <div>
      {viewing.me && (
        <Form
          {...formFor(viewing, 'vote', { spaceId: space.id })}
          aria-label={`Your vote on ${space.title}`}
          className="print:hidden"
        >
          <div className="grid grid-cols-3 gap-2">
            {Object.entries(VOTES).map(([vote, label]) => (
              <button
                key={vote}
                name="vote"
                value={vote === own ? 'none' : vote}
                aria-pressed={vote === own}
                className="button aria-pressed:border-ink aria-pressed:bg-ink aria-pressed:text-paper"
              >
                {label} <span className="font-normal">{votersOf(space, vote).length || ''}</span>
              </button>
            ))}
          </div>
        </Form>
      )}
      <p className="mt-1.5 text-sm text-muted">{votesText(space) || 'No votes yet'}</p>
    </div>
  );
}

function Notes({ viewing, space }: Props) {
  return (
    <ul aria-label="Notes" className="grid gap-2 empty:hidden">
      {space.notes.map((note) => (
        <li key={note.id} className="border-l-2 pl-3">
          <div className="flex flex-wrap items-center gap-x-2 text-xs text-muted">
            <b className="text-sm text-ink">{note.name}</b> <Moment at={note.at} />
            {mayDelete(viewing, note) && (
              <Form
                {...formFor(viewing, 'deleteEntry', { entryId: note.id })}
                confirm="Delete this note?"
                className="print:hidden"
              >
                <button className="link min-h-6">
                  Delete<span className="sr-only"> this note by {note.name}</span>
                </button>
              </Form>
            )}
          </div>
          <p className="whitespace-pre-line">{note.body}</p>
        </li>
      ))}
    </ul>
  );
}

function Photos({ viewing, space }: Props) {
  return (
    <ul aria-label="The team’s photos" className="grid grid-cols-3 gap-2 empty:hidden sm:grid-cols-4">
      {space.photos.map((photo, index) => (
        <li key={photo.id} className="relative">
          <a href={shortlistPhotoUrl(viewing.token, photo.id, 'large')} target="_blank" rel="noreferrer">
            <img
              src={shortlistPhotoUrl(viewing.token, photo.id, 'small')}
              alt={`Photo ${index + 1} of ${space.title}, by ${photo.name}`}
              loading="lazy"
              className="aspect-4/3 w-full rounded-md bg-sunken object-cover"
            />
          </a>
          {mayDelete(viewing, photo) && (
            <div className="absolute top-1 right-1 print:hidden">
              <Form {...formFor(viewing, 'deleteEntry', { entryId: photo.id })} confirm="Delete this photo?">
                <button
                  aria-label={`Delete photo ${index + 1}`}
                  className="flex size-7 items-center justify-center rounded-full bg-surface hover:text-accent"
                >
                  <Icon name="close" />
                </button>
              </Form>
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}

export function SpaceCard({ viewing, space }: Props) {
  const { me, role, token } = viewing;
  const { id: spaceId, title } = space;
  return (
    <li className="grid break-inside-avoid grid-cols-1 gap-3 rounded-md border bg-surface p-4 wrap-anywhere">
      <Summary space={space} />
      <Votes {...{ viewing, space }} />
      <Notes {...{ viewing, space }} />
      <Photos {...{ viewing, space }} />
      {me && (
        <Form {...formFor(viewing, 'note', { spaceId })} resets className="print:hidden">
          <div className="grid grid-cols-[1fr_auto] items-start gap-2">
            <TextArea
              label="Your note"
              name="note"
              rows={1}
              maxLength={LENGTHS.note}
              className="input block field-sizing-content"
            />
            <SubmitButton className="button mt-6 whitespace-nowrap">Add note</SubmitButton>
          </div>
        </Form>
      )}
      {role !== 'viewer' && (
        <div className="flex flex-wrap items-center gap-2 print:hidden">
          <AskButtons space={space} />
          {me && <PhotoPicker {...{ token, spaceId, title }} />}
          {me && (
            <Form {...formFor(viewing, 'remove', { spaceId, isRemoved: 'on' })} className="ml-auto">
              <button className="link min-h-9 text-sm text-muted">
                Remove<span className="sr-only"> {title}</span>
              </button>
            </Form>
          )}
        </div>
      )}
    </li>
  );
}
