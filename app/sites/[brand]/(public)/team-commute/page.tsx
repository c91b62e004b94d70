import { Breadcrumbs } from '#components/site/breadcrumbs';
import { CommuteMethod } from '#components/transit/commute-method';
import { SavedTeam } from '#components/transit/saved-team';
import { TeamForm } from '#components/transit/team-form';
import { TEAM_PAGE } from '#lib/domain/transit/team';
import { pageMetadata } from '#lib/seo/metadata';
import { getSite } from '#lib/server/site/queries';
import { currentTeam } from '#lib/server/transit/team';
import { queryOf, type BrandProps, type QueryProps } from '../../page-props';
import { saveTeamAction } from './actions';

export const revalidate = 0;

const PAGE = {
  title: 'Team Commute',
  description:
    'Enter where your team lives, and sort New York offices and lofts by their average and longest commute by subway, rail and ferry.',
  path: TEAM_PAGE,
};

export const generateMetadata = async ({ params }: BrandProps) =>
  pageMetadata(await getSite((await params).brand), PAGE);

export default async function TeamCommutePage(props: BrandProps & QueryProps) {
  const [site, team, query] = await Promise.all([getSite((await props.params).brand), currentTeam(), queryOf(props)]);
  return (
    <div className="page">
      <Breadcrumbs site={site} crumbs={[{ name: PAGE.title, path: PAGE.path }]} />
      <div className="grid grid-cols-1 gap-x-16 gap-y-5 lg:mt-6 lg:grid-cols-[2fr_3fr]">
        <div>
          <h1 className="title-display">Team commute</h1>
          <p className="mt-3 max-w-md text-lg text-muted">
            See the average and the longest trip to every space. The list stays in a cookie in this browser, and we keep
            no copy.
          </p>
        </div>
        <div className="grid grid-cols-1 gap-12">
          <TeamForm
            action={saveTeamAction}
            saved={team.map(({ home }) => home.label).join('\n')}
            back={query.get('back')}
          />
          <SavedTeam team={team} />
          <CommuteMethod />
        </div>
      </div>
    </div>
  );
}
