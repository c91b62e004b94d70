import { Form } from '#components/forms/form';
import { Icon } from '#components/ui/icon';
import { FIGURES_DAYS } from '#lib/domain/confirmations/contact-page';
import { confirmationText } from '#lib/domain/confirmations/freshness';
import type { ContactSpace } from '#lib/domain/confirmations/shapes';
import { DEFINITIONS } from '#lib/domain/figures/figures';
import { count } from '#lib/domain/format';
import type { FormAction } from '#lib/domain/forms/outcome';
import { listingPath } from '#lib/domain/listings/listing';
import { rentText, sizeText, STATUS_LABELS, titleOf } from '#lib/domain/listings/wording';

type Props = { token: string; action: FormAction };

function SpaceRow({ space, token, action }: Props & { space: ContactSpace }) {
  const title = titleOf(space);
  const isLeased = space.status === 'leased';
  const figures = {
    Views: space.views,
    Saves: space.saves,
    Inquiries: space.inquiries,
    'Email presses': space.emailPresses,
  };
  return (
    <li className="grid items-center gap-x-8 gap-y-3 p-4 lg:grid-cols-[minmax(0,1fr)_auto_16.5rem]">
      <div className="min-w-0">
        <h2 className="font-bold wrap-anywhere">
          <a href={listingPath(space)} className="link">
            {title}
          </a>
        </h2>
        <p className="text-sm">
          {[STATUS_LABELS[space.status], rentText(space.rent), sizeText(space.squareFeet)].join(' · ')}
          {space.isSample && ' · Sample'}
        </p>
        {!isLeased && <p className="text-sm text-muted">{confirmationText(space.freshness)}</p>}
      </div>
      <dl className="flex gap-x-5">
        {Object.entries(figures).map(([label, value]) => (
          <div key={label}>
            <dt className="text-xs text-muted">{label}</dt>
            <dd className="text-xl font-bold">{count(value)}</dd>
          </div>
        ))}
      </dl>
      <Form
        action={action}
        fields={{ token, listingIds: space.id }}
        worksWithoutScript
        className="flex flex-wrap gap-2"
      >
        {!isLeased && (
          <button name="answer" value="available" className="button button-ink px-3">
            <Icon name="check" /> Still available<span className="sr-only">: {title}</span>
          </button>
        )}
        <button name="answer" value={isLeased ? 'undo' : 'leased'} className="button px-3">
          {isLeased ? 'Undo, it is not leased' : 'Leased'}
          <span className="sr-only">: {title}</span>
        </button>
      </Form>
    </li>
  );
}

export function ContactSpaceList({ spaces, token, action }: Props & { spaces: ContactSpace[] }) {
  if (spaces.length === 0) return <p className="font-semibold">There is nothing to confirm here.</p>;
  const open = spaces.filter(({ status }) => status !== 'leased').map(({ id }) => id);
  return (
    <>
      <ul className="divide-y rounded-md border bg-surface">
        {spaces.map((space) => (
          <SpaceRow key={space.id} {...{ space, token, action }} />
        ))}
      </ul>
      {open.length > 1 && (
        <div className="mt-4">
          <Form
            action={action}
            fields={{ token, listingIds: open.join(' '), answer: 'available' }}
            worksWithoutScript
            className="flex flex-wrap gap-2"
          >
            <button className="button button-primary">Confirm all {open.length} that are not leased</button>
          </Form>
        </div>
      )}
      <p className="mt-4 max-w-2xl text-sm text-muted">
        These are for the last {FIGURES_DAYS} days. {Object.values(DEFINITIONS).join(' ')}
      </p>
    </>
  );
}
