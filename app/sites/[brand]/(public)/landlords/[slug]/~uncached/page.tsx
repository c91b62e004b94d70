import { notFound } from 'next/navigation';
import { LandlordView } from '#components/landlord-pages/landlord-view';
import { landlordMetadata } from '#lib/seo/landlords';
import { findLandlordPage, getLandlordPage } from '#lib/server/landlord-pages/queries';
import { getSite } from '#lib/server/site/queries';
import { pageNumberOf, type QueryProps, type SlugProps } from '../../../../page-props';

// The page's uncached twin, for its later pages of spaces.
export const revalidate = 0;

export async function generateMetadata({ params }: SlugProps) {
  const { brand, slug } = await params;
  return landlordMetadata(await getSite(brand), (await getLandlordPage(slug)) ?? notFound(), false);
}

export default async function LaterLandlordPage(props: SlugProps & QueryProps) {
  const [{ brand, slug }, page] = [await props.params, await pageNumberOf(props)];
  const [site, landlord] = await Promise.all([getSite(brand), findLandlordPage(slug, page)]);
  return <LandlordView {...{ site, page }} landlord={landlord ?? notFound()} />;
}
