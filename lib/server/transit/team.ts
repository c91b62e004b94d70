import { cookies } from 'next/headers';
import { cache } from 'react';
import { teamOf, type Team } from '#lib/domain/transit/commute';
import { decodeHomes } from '#lib/domain/transit/homes';
import { TEAM_COOKIE } from '#lib/domain/transit/team';

const currentHomes = async () => decodeHomes((await cookies()).get(TEAM_COOKIE)?.value);

/** The visitor's team, which is empty until they enter one. Only handlers and private routes are given the cookie. */
export const currentTeam = async (): Promise<Team> => teamOf(await currentHomes());

const rendering = cache((): { team: Team } => ({ team: [] }));

/** A listing page's uncached twin calls this, and then renders the page itself. */
export async function includeTeam() {
  rendering().team = await currentTeam();
}

/** Empty in a cached page, and the visitor's team in its twin. */
export const includedTeam = () => rendering().team;
