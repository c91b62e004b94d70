import clsx from 'clsx';
import { redirect } from 'next/navigation';
import { Icon } from './icon';
import { Link } from './link';

type Props = { label: string; page: number; pageSize: number; total: number; hrefOf(page: number): string };

const lastPageOf = ({ total, pageSize }: Props) => Math.max(1, Math.ceil(total / pageSize));

/** The links under a list. A link goes stale as its list shrinks, so a page past the end redirects to the last one. */
export function Pagination(props: Props) {
  if (props.page > lastPageOf(props)) redirect(props.hrefOf(lastPageOf(props)));
  return <PageLinks {...props} />;
}

/** The links alone, for a list that the browser loads, whose total may lag behind its page. */
export function PageLinks(props: Props) {
  const { label, page, hrefOf } = props;
  const last = lastPageOf(props);
  if (last === 1) return null;
  const shown = [...new Set([1, page - 1, page, page + 1, last])]
    .filter((number) => number >= 1 && number <= last)
    .sort((a, b) => a - b);

  return (
    <nav aria-label={label} className="mt-8 flex flex-wrap items-center justify-center gap-1">
      {page > 1 && (
        <Link href={hrefOf(Math.min(page - 1, last))} rel="prev" className="button button-small max-sm:px-2">
          <Icon name="chevron-left" /> <span className="max-sm:sr-only">Previous</span>
        </Link>
      )}
      {shown.map((number, index) => (
        <span key={number} className="flex items-center gap-1">
          {number - (shown[index - 1] ?? 0) > 1 && <span className="text-muted">…</span>}
          <Link
            href={hrefOf(number)}
            aria-label={`Page ${number}`}
            aria-current={number === page ? 'page' : undefined}
            className={clsx('button button-small min-w-9 px-2', number === page ? 'button-ink' : 'border-transparent')}
          >
            {number}
          </Link>
        </span>
      ))}
      {page < last && (
        <Link href={hrefOf(page + 1)} rel="next" className="button button-small max-sm:px-2">
          <span className="max-sm:sr-only">Next</span> <Icon name="chevron-right" />
        </Link>
      )}
    </nav>
  );
}
