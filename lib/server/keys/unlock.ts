import { Refusal } from '#lib/domain/refusal';
import { formatOneKey } from '#lib/gateways/encryption';
import { changeKeyring, formatOneIdentities, siteSecrets, storedRings } from './keyring';
import { openRing, withKeys } from './ring';
import { openText } from './sealed';

/** Whether a phrase or an earlier secret could open anything that the site's own secret does not. */
export async function isAnythingLocked() {
  const keys = siteSecrets().map(formatOneKey);
  return (
    (await storedRings()).some((row) => !openRing(row, siteSecrets())) ||
    (await formatOneIdentities()).some(({ sealed, owner }) => openText(keys, sealed, owner) === null)
  );
}

/** Brings what a recovery phrase or an earlier secret opens under the site's present secret. */
export async function unlockWith(secret: string) {
  const key = formatOneKey(secret);
  const opensRing = (await storedRings()).some((row) => !openRing(row, siteSecrets()) && openRing(row, [secret]));
  const opensRows = (await formatOneIdentities()).some(({ sealed, owner }) => openText([key], sealed, owner) !== null);
  if (!opensRing && !opensRows) throw new Refusal('That opens none of what is locked. Nothing was changed.');
  await changeKeyring((ring) => withKeys(ring, opensRows ? [key] : []), { secrets: [secret] });
}
