import { Link } from '#components/ui/link';
import type { WorkFigures } from '#lib/domain/fit/shapes';
import { boroughPages, WORK_INDEX, workPage, type WorkPage } from '#lib/domain/fit/work-pages';
import { count } from '#lib/domain/format';
import { USES, type UseSlug } from '#lib/domain/uses/uses';

/** The same work in the whole city, and in each other borough that has spaces for it. */
export function WorkPlaces({ page, figures }: { page: WorkPage; figures: WorkFigures }) {
  return [workPage(page.use, figures), ...boroughPages(page.use, figures)]
    .filter((other) => other.path !== page.path && (other.figures.count > 0 || !other.borough))
    .map((other) => (
      <Link key={other.path} href={other.path} className="link py-0.5">
        {other.borough?.name ?? 'All of New York'} ({count(other.figures.count)})
      </Link>
    ));
}

export function WorkLinks({ except }: { except: UseSlug }) {
  return (
    <nav aria-labelledby="other-work-title">
      <h2 id="other-work-title" className="title-group mb-2">
        Other kinds of work
      </h2>
      <div className="flex flex-wrap gap-x-5 text-sm font-semibold">
        {USES.filter(({ slug }) => slug !== except).map(({ slug, label }) => (
          <Link key={slug} href={`${WORK_INDEX}/${slug}`} className="py-1.5 hover:text-accent">
            {label}
          </Link>
        ))}
      </div>
    </nav>
  );
}
