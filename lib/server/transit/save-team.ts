import { cookies } from 'next/headers';
import { Refusal } from '#lib/domain/refusal';
import { encodeHomes } from '#lib/domain/transit/homes';
import { readHomes } from '#lib/domain/transit/read-homes';
import {
  MAX_TEAM_SIZE,
  MAX_TEAM_TEXT,
  TEAM_COOKIE,
  TEAM_COOKIE_DAYS,
  TEAM_STAMP_COOKIE,
  type TeamAttempt,
} from '#lib/domain/transit/team';
import { settings } from '#lib/gateways/settings';

/** For a heading. */
const SPARE_LINES = 1;

const cookieOptions = () =>
  ({ sameSite: 'lax', secure: settings().SITE_URL.startsWith('https:'), maxAge: TEAM_COOKIE_DAYS * 86_400 }) as const;

const stampTeam = async () => (await cookies()).set(TEAM_STAMP_COOKIE, Date.now().toString(36), cookieOptions());

/**
 * Keeps the team in the visitor's browser and nowhere else, with the places that cannot be timed. Returns null, or
 * the lines to ask about: those with several meanings, and all of them when nobody can be timed.
 */
export async function saveTeam(text: string, skipQuestions: boolean): Promise<TeamAttempt | null> {
  const tooMany = (count: number) =>
    new Refusal(`A team has at most ${MAX_TEAM_SIZE} people, and this list has ${count}.`);

  const lineCount = text.split(/[\r\n]+/).filter((line) => line.trim()).length;
  if (lineCount > MAX_TEAM_SIZE + SPARE_LINES) throw tooMany(lineCount);
  if (text.length > MAX_TEAM_TEXT) throw new Refusal('That is too much text. Paste only the column of places.');

  const { homes, problems } = readHomes(text);
  if (homes.length > MAX_TEAM_SIZE) throw tooMany(homes.length);
  if (homes.length === 0) throw new Refusal('Enter where at least one person lives.');
  const understood = homes.length - problems.length;
  if (understood === 0) return { understood, problems };
  const questions = problems.filter(({ isQuestion }) => isQuestion);
  if (questions.length > 0 && !skipQuestions) return { understood, problems: questions };

  const jar = await cookies();
  jar.set(TEAM_COOKIE, encodeHomes(homes), { ...cookieOptions(), httpOnly: true });
  await stampTeam();
  return null;
}

/** Scripts see only the stamp, so a team that has none would not show on shared pages. */
export async function keepStampWithTeam() {
  const jar = await cookies();
  if (jar.has(TEAM_COOKIE) === jar.has(TEAM_STAMP_COOKIE)) return;
  if (jar.has(TEAM_COOKIE)) await stampTeam();
  else jar.delete(TEAM_STAMP_COOKIE);
}

export const forgetTeam = async () => void (await cookies()).delete(TEAM_COOKIE).delete(TEAM_STAMP_COOKIE);
