import { redirect } from 'next/navigation';
import { PageHeader } from '#components/admin/page-header';
import { PageSection } from '#components/admin/page-section';
import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { Checkbox } from '#components/ui/checkbox';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { namesIn } from '#lib/domain/people/describe';
import { erasurePlan } from '#lib/domain/people/erasure-plan';
import { PEOPLE_PAGE, personHref } from '#lib/domain/people/pages';
import { personSchema } from '#lib/domain/people/shapes';
import { requireAdmin } from '#lib/server/admin/session';
import { readPerson } from '#lib/server/people/read-person';
import { queryOf, type QueryProps } from '../../../../page-props';
import { erasePersonAction } from '../actions';

export const metadata = { title: 'Erase a person' };

function Points({ title, points }: { title: string; points: string[] }) {
  return (
    <PageSection title={title}>
      <ul className="grid list-disc gap-1 pl-5">
        {points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
    </PageSection>
  );
}

export default async function ErasePage(props: QueryProps) {
  const admin = await requireAdmin();
  const asked = personSchema.safeParse(Object.fromEntries(await queryOf(props))).data ?? redirect(PEOPLE_PAGE);
  const { person, records, mentions, obstacles, stamp, isHeld } = await readPerson(admin, asked);
  if (!isHeld)
    return (
      <Notice
        as="h1"
        icon="check"
        title="Nothing is held about them"
        actions={
          <Link href={PEOPLE_PAGE} className="button">
            Find another person
          </Link>
        }
      />
    );
  const { goes, follows, stays } = erasurePlan(records, mentions);
  const name = namesIn(records)[0] ?? person;
  return (
    <div className="max-w-3xl wrap-anywhere">
      <PageHeader title={`Erase ${name}?`} back={{ href: personHref(person), label: 'What is held' }}>
        All that is held under {person}.
      </PageHeader>
      <div className="grid grid-cols-1 gap-7">
        {obstacles.length > 0 && (
          <div className="grid gap-1 rounded-md border border-brick px-4 py-3">
            <h2 className="font-bold">They cannot be erased yet</h2>
            {obstacles.map(({ reason, href }) => (
              <p key={reason}>
                {reason}{' '}
                <Link href={href} className="link font-semibold">
                  Go there
                </Link>
              </p>
            ))}
          </div>
        )}
        <Points title="What goes" points={goes} />
        <Points title="What follows" points={follows} />
        <Points title="What stays" points={stays} />
        {obstacles.length === 0 && (
          <Form
            action={erasePersonAction}
            fields={{ person, stamp }}
            draft={false}
            className="grid gap-3 border-t pt-5"
          >
            <Checkbox name="isUnderstood">I understand that this cannot be undone</Checkbox>
            <div className="flex flex-wrap gap-2">
              <SubmitButton className="button button-ink" pending="Erasing...">
                Erase for good
              </SubmitButton>
              <Link href={personHref(person)} className="button">
                Cancel
              </Link>
            </div>
          </Form>
        )}
      </div>
    </div>
  );
}
