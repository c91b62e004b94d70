import { changeAppSecret, isAppSecretGenerated } from '#cli/backups/app-secret';
import { askSecretly } from '#cli/backups/ask-secretly';
import { PHRASE_ADVICE, keyNotices } from '#cli/backups/notices';
import { Refusal } from '#lib/domain/refusal';
import { lockOf, newKey } from '#lib/gateways/encryption';
import { settings } from '#lib/gateways/settings';
import { resealIdentities } from '#lib/server/applications/seal-format-one';
import { changeKeyring, requireRightSecret, secretName, siteSecret, unlessWrongSecret } from '#lib/server/keys/keyring';
import { givePhrase, readPhrase, replacePhrase } from '#lib/server/keys/phrase';
import { movingTo } from '#lib/server/keys/ring';
import { isAnythingLocked, unlockWith } from '#lib/server/keys/unlock';
import { withDatabase } from './with-database';

async function report() {
  const notices = await keyNotices();
  console.log(notices.join('\n') || `${secretName()} opens all that is stored.`);
}

export const status = () => withDatabase(() => requireRightSecret().then(report));

async function checkPhrase() {
  const typed = settings().RECOVERY_PHRASE ?? (await askSecretly('Recovery phrase:'));
  if (!typed) throw new Refusal('Type the phrase when asked, or set RECOVERY_PHRASE.');
  if (!(await changeKeyring()).phraseLocks.includes(lockOf(readPhrase(typed))))
    throw new Refusal("That is not this site's recovery phrase.");
  console.log('That phrase opens the backups that this site makes.');
}

export const phrase = (options: { new?: boolean; check?: boolean }) =>
  withDatabase(async () => {
    if (options.check) return checkPhrase();
    // Numbers of data format 1 are under no key that a phrase opens.
    await resealIdentities();
    if (options.new) await replacePhrase();
    if (!(await givePhrase((words) => console.log(words))))
      throw new Refusal(
        'The recovery phrase was given earlier, and the site does not keep it. `keys phrase --new` makes another.',
      );
    console.error(`${PHRASE_ADVICE}${options.new ? ' Earlier backups keep their phrase, so make a backup now.' : ''}`);
  });

export function rotate() {
  const { NEW_SECRET, ENCRYPTION_KEY } = settings();
  const isGenerated = isAppSecretGenerated() && !ENCRYPTION_KEY;
  return withDatabase(async () => {
    const [name, present, next] = [secretName(), siteSecret(), NEW_SECRET ?? newKey()];
    if (next === present)
      throw new Refusal(`NEW_SECRET is the present ${name}. Run this with the secret that the site has now.`);
    await resealIdentities();
    await changeKeyring((ring) => ({
      ...(isGenerated ? ring : movingTo(ring, next, present)),
      retiredLocks: [...ring.retiredLocks, lockOf(present)],
    }));
    if (isGenerated) await changeAppSecret(next);
    console.log(
      isGenerated
        ? 'APP_SECRET in secrets.json is new, and opens what is stored. A running site changes to it by itself.'
        : `Now set ${name} to ${NEW_SECRET ? 'the value of NEW_SECRET' : next} and restart the site. Until it runs with that, both secrets open what is stored.`,
    );
    if (name === 'APP_SECRET') console.log('The new secret ends the private links that have been mailed.');
  });
}

export const unlock = () =>
  withDatabase(async () => {
    if (!(await isAnythingLocked())) return report();
    const { RECOVERY_PHRASE, OLD_SECRET } = settings();
    const typed = RECOVERY_PHRASE ?? OLD_SECRET ?? (await askSecretly('Recovery phrase, or the earlier secret:'));
    if (!typed)
      throw new Refusal('Type the phrase or the earlier secret when asked, or set RECOVERY_PHRASE or OLD_SECRET.');
    const isPhrase = RECOVERY_PHRASE || (!OLD_SECRET && /\s/.test(typed));
    await unlockWith(isPhrase ? readPhrase(typed) : typed);
    await resealIdentities();
    await report();
  });

export const reset = () =>
  withDatabase(async () => {
    if (await unlessWrongSecret(changeKeyring()))
      throw new Refusal(`${secretName()} opens the site's keys, so there is nothing to reset.`);
    await changeKeyring(undefined, { orBeginAgain: true });
    console.log('The site has a new key, and will start. Nothing was deleted.');
    await report();
  });
