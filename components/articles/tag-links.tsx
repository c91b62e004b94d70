import { Link } from '#components/ui/link';
import { KINDS, type Kind } from '#lib/domain/articles/article';
import type { TagCount } from '#lib/domain/articles/shapes';
import { filteredUrl } from '#lib/domain/site/filtered-pages';

const CHIP = 'chip shrink-0 aria-[current]:border-ink aria-[current]:bg-ink aria-[current]:text-paper';

export const tagUrl = (kind: Kind, tag?: string, page = 1) => filteredUrl(KINDS[kind].path, { tag }, page);

export function TagFilter({ kind, tags, chosen }: { kind: Kind; tags: TagCount[]; chosen?: string }) {
  if (tags.length === 0) return null;
  return (
    <nav aria-label="Topics" className="flex gap-2 overflow-x-auto border-y px-1 py-3 sm:flex-wrap sm:px-0">
      <Link href={tagUrl(kind)} aria-current={chosen ? undefined : 'page'} className={CHIP}>
        All
      </Link>
      {tags.map(({ name, count }) => (
        <Link
          key={name}
          href={tagUrl(kind, name)}
          aria-current={name.toLowerCase() === chosen?.toLowerCase() ? 'page' : undefined}
          className={CHIP}
        >
          <span className="first-letter:uppercase">{name}</span> <span className="text-xs font-normal">{count}</span>
        </Link>
      ))}
    </nav>
  );
}

export function TagLinks({ kind, tags }: { kind: Kind; tags: string[] }) {
  if (tags.length === 0) return null;
  return (
    <nav aria-label="Topics" className="flex flex-wrap gap-2">
      {tags.map((tag) => (
        <Link key={tag} href={tagUrl(kind, tag)} className="chip">
          <span className="first-letter:uppercase">{tag}</span>
        </Link>
      ))}
    </nav>
  );
}
