// The recovery phrase in the admin area. A page may never arrive, so the site forgets the words only when told to.
import { z } from 'zod';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { lockOf } from '#lib/gateways/encryption';
import type { Admin } from '#lib/server/admin/current-admin';
import { requirePassword } from '#lib/server/admin/passwords';
import { recordChange } from '#lib/server/admin/record-change';
import { resealIdentities } from '#lib/server/applications/seal-format-one';
import { forgetPhrase, keyringWithPhrase, replacePhrase } from '#lib/server/keys/phrase';

export async function showPhrase(admin: Admin, input: unknown, headers: Headers) {
  await requirePassword(admin, input, headers);
  const { isNew } = parseInput(z.object({ isNew: z.boolean() }), input);
  // Numbers of data format 1 are under no key that a phrase opens.
  await resealIdentities();
  const { ungivenPhrase } = await (isNew ? replacePhrase() : keyringWithPhrase());
  if (!ungivenPhrase) throw new Refusal('The phrase has been written down since, and the site no longer has it.');
  await recordChange(admin, isNew ? 'Made a new recovery phrase.' : 'Saw the recovery phrase.', '/admin/backups');
  return ungivenPhrase;
}

export async function confirmPhrase(input: unknown) {
  const { passphrase } = parseInput(z.object({ passphrase: z.string().min(1).max(200) }), input);
  if (!(await forgetPhrase(passphrase)).phraseLocks.includes(lockOf(passphrase)))
    throw new Refusal('A newer phrase has been made, so these words open no later backup. Reload the page.');
  return { done: 'The recovery phrase is written down, and the site has forgotten the words.', href: '/admin/backups' };
}
