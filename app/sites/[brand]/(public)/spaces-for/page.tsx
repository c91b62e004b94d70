import { PlaceHeader } from '#components/places/place-header';
import { Breadcrumbs } from '#components/site/breadcrumbs';
import { JsonLd } from '#components/site/json-ld';
import { Link } from '#components/ui/link';
import { WORK_GUIDES } from '#lib/domain/fit/guides';
import { workPage } from '#lib/domain/fit/work-pages';
import { dollars, plural } from '#lib/domain/format';
import { itemList } from '#lib/seo/json-ld';
import { pageMetadata } from '#lib/seo/metadata';
import { WORK_INDEX_PAGE, workCrumbs } from '#lib/seo/work';
import { getEveryWork } from '#lib/server/fit/queries';
import { getSite } from '#lib/server/site/queries';
import type { BrandProps } from '../../page-props';

export const generateMetadata = async ({ params }: BrandProps) =>
  pageMetadata(await getSite((await params).brand), WORK_INDEX_PAGE);

export default async function WorkIndexPage({ params }: BrandProps) {
  const [site, every] = await Promise.all([getSite((await params).brand), getEveryWork()]);
  const pages = every.map(({ use, figures }) => ({ ...workPage(use, figures), name: WORK_GUIDES[use].title }));
  const noun = site.catalogue.isSample ? 'sample space' : 'space';
  return (
    <div className="page">
      <JsonLd data={itemList(site, WORK_INDEX_PAGE.title, pages)} />
      <Breadcrumbs site={site} crumbs={workCrumbs()} />
      <PlaceHeader title="Space for your kind of work" lede={WORK_INDEX_PAGE.description} />
      <ul className="grid gap-x-10 gap-y-6 sm:grid-cols-2 lg:grid-cols-3">
        {pages.map(({ use, name, path, figures: { count, medianRent, sampleSize } }) => (
          <li key={use} className="group relative border-t border-ink pt-2">
            <h2 className="title-group group-hover:text-accent">
              <Link href={path} className="card-link">
                {name}
              </Link>
            </h2>
            <p className="mt-1 text-sm font-semibold">
              {count > 0 ? plural(count, noun) : 'None known yet'}
              {medianRent !== null && ` · median ${dollars(medianRent)} a month (${sampleSize} priced)`}
            </p>
            <p className="mt-1 text-sm text-muted">{WORK_GUIDES[use].summary}</p>
          </li>
        ))}
      </ul>
    </div>
  );
}
