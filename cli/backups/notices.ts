import { unreadableText } from '#lib/domain/keys/unreadable';
import { countUnreadable, formatOneIdentities, readableKeys } from '#lib/server/keys/keyring';
import { phraseState } from '#lib/server/keys/phrase';
import { openText } from '#lib/server/keys/sealed';

export const PHRASE_ADVICE =
  'Write this recovery phrase down, and keep it away from the backups. It is shown only this once. On any other site, a backup gives up its identity numbers and documents only to these words.';

export const PHRASE_NOT_GIVEN =
  'You have not been given the recovery phrase. Run `keys phrase`: without it, identity numbers and documents are lost with this site.';

export async function unreadableNotice() {
  const { identities, ...others } = await countUnreadable();
  // These name no key, and so were all counted.
  const keys = await readableKeys();
  const readable = (await formatOneIdentities()).filter(({ sealed, owner }) => openText(keys, sealed, owner) !== null);
  const missing = unreadableText({ identities: identities - readable.length, ...others });
  return (
    missing &&
    `Without their key, ${missing} cannot be read. \`keys unlock\` takes the recovery phrase or the earlier secret, and brings them back.`
  );
}

/** What the operator should know or do about the keys. */
export async function keyNotices() {
  const lacksPhrase = (await phraseState()) === 'ungiven';
  return [await unreadableNotice(), lacksPhrase && PHRASE_NOT_GIVEN].flatMap((notice) => notice || []);
}
