import { notFound } from 'next/navigation';
import { WorkView } from '#components/fit/work-view';
import { workPage } from '#lib/domain/fit/work-pages';
import { boroughBySlug } from '#lib/domain/places/boroughs';
import { findUse } from '#lib/domain/uses/uses';
import { workMetadata } from '#lib/seo/work';
import { getWorkFigures, getWorkSpaces } from '#lib/server/fit/queries';
import { getSite } from '#lib/server/site/queries';

type Props = { params: Promise<{ brand: string; slug: string; borough?: string }> };

async function readWorkPage({ params }: Props) {
  const { brand, slug, borough: place } = await params;
  const { slug: use } = findUse(slug) ?? notFound();
  const borough = place === undefined ? undefined : (boroughBySlug(place) ?? notFound());
  const [site, figures] = await Promise.all([getSite(brand), getWorkFigures(use)]);
  return { site, figures, page: workPage(use, figures, borough) };
}

export async function generateMetadata(props: Props) {
  const { site, page } = await readWorkPage(props);
  return workMetadata(site, page);
}

export async function WorkRoute(props: Props) {
  const { site, figures, page } = await readWorkPage(props);
  const { listings } = await getWorkSpaces(page.use, page.borough && [page.borough.slug]);
  return <WorkView {...{ site, page, figures, listings }} />;
}
