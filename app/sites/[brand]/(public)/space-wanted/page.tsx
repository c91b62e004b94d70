import { AlertsCard, AlertsPage } from '#components/alerts/alerts-page';
import { SearchMessages } from '#components/search/search-messages';
import { Link } from '#components/ui/link';
import { PostForm, SearchToPost } from '#components/wanted/post-form';
import { searchLabel } from '#lib/domain/alerts/saved-search';
import { plural } from '#lib/domain/format';
import { saidOf } from '#lib/domain/search/results-view';
import { hasFilters, searchUrl } from '#lib/domain/search/search-url';
import { POST_DAYS } from '#lib/domain/wanted/limits';
import { POST_WANTED_PAGE } from '#lib/domain/wanted/pages';
import { readPostedSearch, whyNotPostable } from '#lib/domain/wanted/posted-search';
import { countListings, onMarket } from '#lib/server/search/search-listings';
import { getSite } from '#lib/server/site/queries';
import { queryOf, type BrandProps, type QueryProps } from '../../page-props';
import { privateMetadata } from '../private-metadata';
import { postWantedAction } from './actions';

export const revalidate = 0;

const PAGE = {
  title: 'Space wanted',
  description: `Post your search for ${POST_DAYS} days, without your name. Landlords with something close, or coming free, can offer it. They learn who you are only if you agree to talk.`,
  path: POST_WANTED_PAGE,
};

export const generateMetadata = privateMetadata(PAGE);

export default async function PostWantedPage(props: BrandProps & QueryProps) {
  const site = await getSite((await props.params).brand);
  const { filters, words, problems } = readPostedSearch(await queryOf(props), site.today);
  const problem = whyNotPostable(filters);
  const total = problem ? 0 : await countListings(filters, onMarket(filters));
  return (
    <AlertsPage site={site} page={PAGE} section={null} lede={PAGE.description}>
      {problems.length > 0 && <SearchMessages {...saidOf({}, problems, site.today)} />}
      <AlertsCard
        title={hasFilters(filters) ? searchLabel(filters) : 'What are you looking for?'}
        text={
          <>
            {problem ?? 'This is what landlords will see.'}{' '}
            {words && (
              <span className="wrap-anywhere">
                Typed words could say who you are, so “{words}” goes in your note instead.{' '}
              </span>
            )}
            {total > 0 && (
              <Link href={searchUrl(filters)} rel="nofollow" className="link text-ink">
                {plural(total, 'space matches', 'spaces match')} it today
              </Link>
            )}
          </>
        }
      >
        <SearchToPost {...{ filters, words }} />
      </AlertsCard>
      {!problem && (
        <AlertsCard title="Post it">
          <PostForm action={postWantedAction} {...{ filters, words }} />
        </AlertsCard>
      )}
    </AlertsPage>
  );
}
