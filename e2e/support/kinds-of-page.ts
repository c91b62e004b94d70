import { FIXED_PAGES } from '#lib/domain/routes/crawlers';

export const longestArticle = async (site) =>
  `/blog/${(await site.sql(`select slug from articles where kind = 'article' and status = 'published' order by word_count desc limit 1`))[0].slug}`;

/** One address for each kind of public page on the sample site. */
export async function kindsOfPage(sample) {
  const { listings } = await sample.listings('pageSize=100&sort=newest');
  const leased = (await sample.listings('availability=leased')).listings[0];
  const longest = (await sample.sql('select slug from listings order by length(address) desc limit 1'))[0];
  return [
    ...FIXED_PAGES,
    '/?borough=brooklyn&sort=newest&page=2',
    '/?q=office in Hudson Yards under $3,000',
    '/neighborhoods/dumbo',
    '/boroughs/queens',
    '/boroughs/bronx',
    '/spaces-for/ceramics',
    listings[0].url,
    leased.url,
    `/listings/${longest.slug}`,
    '/buildings/61-hope-street-brooklyn',
    '/landlords/sample-landlord',
    '/courses/office-rent-math',
    '/artists/sample-slack-tide-clayworks',
    '/dob-permits?q=nowhere&from=soon',
    await longestArticle(sample),
    '/subscribers/alert?q=loft in DUMBO',
    '/subscribers/manage',
    '/my',
    '/admin/sign-in',
    '/no-such-page',
  ];
}
