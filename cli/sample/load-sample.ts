import { newYorkDate } from '#lib/domain/calendar';
import { PICTURE_SIZE } from '#lib/domain/photos/picture-seed';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { publishRows } from '#lib/server/imports/publish-rows';
import { stagedRow } from '#lib/server/imports/staged-row';
import { loadSampleArtists } from './artists';
import { SAMPLE_LANDLORD } from './catalogue/contacts';
import { sampleCatalogue } from './catalogue/index';
import { loadSampleRecords } from './city-records';
import { gatherSampleRows, loadSampleLandlord, SAMPLE_SOURCE } from './landlord';
import { loadSampleMarket } from './load-sample-market';
import { loadSamplePosts } from './wanted-posts';

/** Goes through the importer like any sheet. It is refused once the site has real listings. */
export async function loadSample(now: Date) {
  const today = newYorkDate(now);
  const spaces = sampleCatalogue(today);
  const rows = spaces.map(({ history, pinnedUntil, ...space }, index) => {
    const row = stagedRow({ ...space, row: index + 1, externalId: null }, index, 'sample:');
    const urls = [...space.imageUrls, space.floorPlanUrl].filter((url) => url !== null);
    const pictures = urls.map((url) => ({ url, file: url.replace('/photos/', ''), ...PICTURE_SIZE }));
    return { ...row, data: { ...row.data, history, pictures, pinned_until: pinnedUntil, include_in_comps: true } };
  });
  await gatherSampleRows();
  const counts = await publishRows({ source_name: SAMPLE_SOURCE, is_sample: true, is_confirmed: true }, rows);
  const theirs = rows.filter((_row, index) => spaces[index]?.contact?.email === SAMPLE_LANDLORD.email);
  await loadSampleLandlord([...new Set(theirs.map(({ building_key }) => building_key))]);
  await resultOf(serviceClient().rpc('add_sample_conversations', { site_brand: 'lofts' }));
  await resultOf(serviceClient().rpc('add_sample_tour_hours'));
  await loadSampleArtists(now);
  await loadSampleRecords(today);
  await loadSampleMarket(spaces, today);
  await loadSamplePosts(now);
  return counts;
}
