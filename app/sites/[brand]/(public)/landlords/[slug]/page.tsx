import { notFound } from 'next/navigation';
import { LandlordView } from '#components/landlord-pages/landlord-view';
import { landlordMetadata } from '#lib/seo/landlords';
import { getLandlordPage } from '#lib/server/landlord-pages/queries';
import { getSite } from '#lib/server/site/queries';
import type { SlugProps } from '../../../page-props';

export const generateStaticParams = () => [];

async function readLandlord({ params }: SlugProps) {
  const { brand, slug } = await params;
  const [site, landlord] = await Promise.all([getSite(brand), getLandlordPage(slug)]);
  return landlord ? { site, landlord } : notFound();
}

export async function generateMetadata(props: SlugProps) {
  const { site, landlord } = await readLandlord(props);
  return landlordMetadata(site, landlord, true);
}

export default async function LandlordPage(props: SlugProps) {
  return <LandlordView {...await readLandlord(props)} page={1} />;
}
