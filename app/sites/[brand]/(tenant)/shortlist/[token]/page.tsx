import { CompareView } from '#components/shortlists/compare-view';
import { DayView } from '#components/shortlists/day-view';
import { NoShortlist } from '#components/shortlists/no-shortlist';
import { ShortlistFrame } from '#components/shortlists/shortlist-frame';
import { SpacesView } from '#components/shortlists/spaces-view';
import { TeamView } from '#components/shortlists/team-view';
import type { Viewing } from '#components/shortlists/viewing';
import { readAssumptions } from '#lib/domain/costs/assumptions';
import { byDay, comingTours } from '#lib/domain/shortlists/itinerary';
import { VIEWS, type View } from '#lib/domain/shortlists/pages';
import { linksOf, openShortlist } from '#lib/server/shortlists/access';
import { knownShortlists } from '#lib/server/shortlists/create-shortlist';
import { readDayPlan } from '#lib/server/shortlists/plan-day';
import { compareShortlist, readShortlist, savedElsewhere } from '#lib/server/shortlists/read-shortlist';
import { getSite, siteUrl } from '#lib/server/site/queries';
import { pageNumberOf, queryOf, type QueryProps } from '../../../page-props';
import * as actions from '../actions';

export const dynamic = 'force-dynamic';

export const metadata = { title: 'Team Shortlist' };

export default async function ShortlistPage(props: { params: Promise<{ brand: string; token: string }> } & QueryProps) {
  const { brand, token } = await props.params;
  const access = await openShortlist(token);
  if (!access)
    return (
      <NoShortlist title="This link no longer works" known={await knownShortlists()}>
        Its owner has ended it or deleted the list, or the link was cut short. Ask them for a new one. If the list is
        yours, open your owner’s link, or use the browser that you made it in.
      </NoShortlist>
    );

  const [query, list, now] = [await queryOf(props), await readShortlist(access), new Date()];
  const view = (Object.keys(VIEWS) as View[]).find((name) => name === query.get('view')) ?? 'spaces';
  const { role, personId, isCollecting, isLinkLive, isByOwnersLink, isOwnersBrowser } = access;
  const viewing: Viewing = {
    ...{ token, list, role, isCollecting, isLinkLive, isByOwnersLink, isOwnersBrowser },
    me: list.people.find(({ id }) => id === personId),
    actions: { ...actions },
  };
  const costs = readAssumptions(query);

  return (
    <ShortlistFrame {...{ viewing, view }}>
      {view === 'spaces' && <SpacesView viewing={viewing} saved={personId ? await savedElsewhere(access, list) : []} />}
      {view === 'compare' && (
        <CompareView
          {...{ viewing, ...costs }}
          site={await getSite(brand)}
          spaces={await compareShortlist(list, costs)}
          askedPage={await pageNumberOf(props)}
        />
      )}
      {view === 'day' && (
        <DayView
          viewing={viewing}
          days={byDay(comingTours(list, now))}
          planning={role === 'viewer' ? null : await readDayPlan(list, query, now)}
        />
      )}
      {view === 'team' && <TeamView viewing={viewing} links={linksOf(access)} origin={siteUrl()} />}
    </ShortlistFrame>
  );
}
