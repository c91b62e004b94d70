import { Link } from '#components/ui/link';
import type { HitGroup } from '#lib/domain/dashboard/found';

export function FoundGroups({ groups }: { groups: HitGroup[] }) {
  return groups.map(({ label, hits, more }) => (
    <section key={label} aria-label={label} className="mb-6">
      <h2 className="eyebrow mb-2">{label}</h2>
      <ul className="divide-y overflow-hidden rounded-md border bg-surface">
        {hits.map(({ label, detail, href }) => (
          <li key={href + label}>
            <Link
              href={href}
              className="flex flex-wrap items-baseline justify-between gap-x-4 px-4 py-2.5 wrap-anywhere -outline-offset-2 hover:bg-paper"
            >
              <span className="font-semibold">{label}</span> <span className="text-sm text-muted">{detail}</span>
            </Link>
          </li>
        ))}
      </ul>
      {more?.href ? (
        <Link href={more.href} className="link mt-1 inline-block py-1 text-sm">
          {more.text}
        </Link>
      ) : (
        more && <p className="mt-2 text-sm text-muted">{more.text}</p>
      )}
    </section>
  ));
}
