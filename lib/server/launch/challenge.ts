// How the site knows itself at an address. No secret is sent, since the address may turn out to be a stranger's.
import { randomUUID } from 'node:crypto';
import { Refusal } from '#lib/domain/refusal';
import { readToken, signToken } from '#lib/server/http/tokens';

const LIFE_MS = 300_000;

export const newChallenge = () => signToken('challenge', randomUUID(), new Date(Date.now() + LIFE_MS));

export function answerChallenge(challenge: string) {
  const subject = readToken('challenge', challenge);
  if (!subject) throw new Refusal('This site did not ask that.', { status: 401 });
  return signToken('answer', subject);
}
