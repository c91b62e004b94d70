import { notFound } from 'next/navigation';
import { BuildingView } from '#components/buildings/building-view';
import { buildingMetadata } from '#lib/seo/buildings';
import { getBuildingPage } from '#lib/server/buildings/queries';
import { getBuildingRecords } from '#lib/server/records/queries';
import { getSite } from '#lib/server/site/queries';
import type { SlugProps } from '../../../page-props';

export const generateStaticParams = () => [];

async function readBuilding({ params }: SlugProps) {
  const { brand, slug } = await params;
  const [site, page, records] = await Promise.all([getSite(brand), getBuildingPage(slug), getBuildingRecords(slug)]);
  return page && records ? { site, records, ...page } : notFound();
}

export async function generateMetadata(props: SlugProps) {
  const { site, building, records } = await readBuilding(props);
  return buildingMetadata(site, building, records.lot);
}

export default async function BuildingPage(props: SlugProps) {
  return <BuildingView {...await readBuilding(props)} />;
}
