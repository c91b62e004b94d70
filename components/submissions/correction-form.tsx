import { Form } from '#components/forms/form';
import { Section, Warning } from '#components/imports/section';
import { Checkbox } from '#components/ui/checkbox';
import { Link } from '#components/ui/link';
import type { FormAction } from '#lib/domain/forms/outcome';
import { LISTINGS_PATH } from '#lib/domain/listings/managed-listing';
import { placeOf, rentText, sizeText } from '#lib/domain/listings/wording';
import { isRefusal } from '#lib/domain/refusal';
import type { SubmittedSpace } from '#lib/domain/submissions/form';
import { readSpace } from '#lib/domain/submissions/read-space';
import type { Submission } from '#lib/domain/submissions/submission';
import { LandlordFields, SpaceFields } from './fields';

/** How the typed values would be listed, and what is doubtful about them. */
function readingOf(typed: SubmittedSpace, submission: Submission) {
  try {
    const { space, doubts } = readSpace(typed, submission, new Date());
    const facts = [placeOf(space), sizeText(space.squareFeet), rentText(space.monthlyRent)].join(' · ');
    return { address: space.address, facts, doubts: doubts.map(({ message }) => `${message}.`).join(' ') };
  } catch (error) {
    if (isRefusal(error)) return { address: typed.address, facts: null, doubts: error.message };
    throw error;
  }
}

function SpaceSection({ space, submission }: { space: SubmittedSpace; submission: Submission }) {
  const { address, facts, doubts } = readingOf(space, submission);
  const note = (
    <>
      {facts && `It reads as: ${facts}. `}
      <Link
        href={`${LISTINGS_PATH}?${new URLSearchParams({ q: address })}`}
        target="_blank"
        className="link font-semibold"
      >
        See what is listed at this address
      </Link>
    </>
  );
  return (
    <Section title="Space" note={note}>
      {doubts && <Warning title="Check this before you approve it">{doubts}</Warning>}
      <div className="grid grid-cols-1 gap-3.5">
        <SpaceFields values={space} />
      </div>
    </Section>
  );
}

function HeldPhotos({ names }: { names: string[] }) {
  if (names.length === 0) return <p className="text-muted">No photos were sent.</p>;
  return (
    <ul className="grid grid-cols-2 gap-3 sm:grid-cols-3">
      {names.map((name, index) => (
        <li key={name}>
          <a href={`/api/admin/held-photos/${name}`} target="_blank">
            <img
              src={`/api/admin/held-photos/${name}`}
              alt={`Photo ${index + 1}`}
              className="aspect-3/2 w-full rounded-md border object-cover"
            />
          </a>
          <Checkbox name="photo" value={name} defaultChecked>
            Keep photo {index + 1}
          </Checkbox>
        </li>
      ))}
    </ul>
  );
}

export function CorrectionForm({
  submission,
  hasSample,
  action,
}: {
  submission: Submission;
  hasSample: boolean;
  action: FormAction;
}) {
  const { id, version, space, photos } = submission;
  return (
    <Form action={action} fields={{ id, version }}>
      {space && (
        <>
          <SpaceSection {...{ space, submission }} />
          <Section title="Photos">
            <HeldPhotos names={photos} />
          </Section>
        </>
      )}
      <Section title="Contact" note="Listings show an owner’s or a manager’s contact. A broker’s stays private.">
        <LandlordFields values={submission} />
      </Section>
      <div className="mt-5 flex flex-wrap items-center gap-3">
        {/* First, so that Enter saves and does not publish. */}
        <button className="button">Save corrections</button>
        {space && (
          <button name="intent" value="approve" className="button button-primary">
            Approve and publish
          </button>
        )}
        {space && hasSample && (
          <p className="text-sm text-muted">As the first real listing, it clears the sample data.</p>
        )}
      </div>
    </Form>
  );
}
