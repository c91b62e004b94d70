import clsx from 'clsx';
import type { ReactNode } from 'react';
import { ChoiceField, type Choices } from '#components/ui/field';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';

export const NEIGHBORHOOD_CHOICES: Choices = NEIGHBORHOODS.map(({ slug, name }) => [slug, name]);

type ChoiceProps = { label: string; name: string; chosen?: string; choices: Choices; blank?: string };

export function Choice({ chosen, choices, blank = 'All', ...field }: ChoiceProps) {
  return <ChoiceField {...field} defaultValue={chosen} choices={[['', blank], ...choices]} />;
}

type Props = { label: string; path: string; filters: object; className: string; children: ReactNode };

/** A plain form, whose first field has a row to itself on a phone. */
export function RecordsForm({ label, path, filters, className, children }: Props) {
  return (
    <form
      method="get"
      key={JSON.stringify(filters)}
      role="search"
      aria-label={label}
      action={path}
      className={clsx('grid grid-cols-2 items-end gap-3 border-y py-4 max-lg:*:first:col-span-2', className)}
    >
      {children}
      <div className="flex items-center gap-3 max-lg:even:col-span-2">
        <button className="button button-primary flex-1">
          <Icon name="search" /> Search
        </button>
        {Object.values(filters).some(Boolean) && (
          <Link href={path} className="link py-2 text-sm font-semibold">
            Clear
          </Link>
        )}
      </div>
    </form>
  );
}

export function NothingFound({ what, path }: { what: string; path: string }) {
  const all = (
    <Link href={path} className="button button-ink">
      See all {what}
    </Link>
  );
  return (
    <Notice icon="search" title={`No ${what} match`} actions={all}>
      Try the street’s name alone, or fewer filters.
    </Notice>
  );
}
