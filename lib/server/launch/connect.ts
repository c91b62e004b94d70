import { z } from 'zod';
import { stepHref, type StepName } from '#lib/domain/launch/steps';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { CONNECTIONS, isInEnvironment, type Connection, type SavedSettings } from '#lib/gateways/saved-settings';
import { fitsEnvironment } from '#lib/gateways/settings';
import { changeConnection, loadConnections } from '#lib/server/keys/connections';
import { resumeSecret } from '#lib/server/keys/secrets';

const WORDING: Record<Connection, [name: string, step: StepName]> = {
  address: ['the public address', 'address'],
  mail: ['the mail server', 'mail'],
  'stripe-key': ['Stripe’s secret key', 'stripe'],
  'stripe-webhook': ['the webhook’s signing secret', 'stripe'],
};

export const UNCHECKED = 'It was not tried, since the site is set to work offline.';

/** Saves what passes `check`, so that a slip never replaces what works. `check` refuses, or says what it saw. */
export async function connect(connection: Connection, values: SavedSettings, check: () => Promise<string>) {
  const [name, step] = WORDING[connection];
  if (isInEnvironment(CONNECTIONS[connection][0]))
    throw new Refusal(`The server’s own settings give ${name}, and they win. Nothing was saved.`);
  if (!fitsEnvironment(values)) throw new Refusal('That cannot be used with the server’s own settings.');
  const seen = await check();
  await changeConnection(connection, values);
  return { done: `Saved ${name}. ${seen}`, href: stepHref(step) };
}

const choiceSchema = z.object({ connection: z.enum(['address', 'mail', 'stripe-key', 'stripe-webhook']) });

export async function resume(input: unknown) {
  const { connection } = parseInput(choiceSchema, input);
  const [name, step] = WORDING[connection];
  if ((await loadConnections())[connection].from !== 'paused')
    throw new Refusal('It is no longer paused. Reload the page.');
  await resumeSecret(connection);
  await loadConnections();
  return { done: `The site now uses ${name} that came with the backup.`, href: stepHref(step) };
}

export async function disconnect(input: unknown) {
  const { connection } = parseInput(choiceSchema, input);
  const [name, step] = WORDING[connection];
  await changeConnection(connection, null);
  return { done: `Removed ${name} that was saved here.`, href: stepHref(step) };
}
