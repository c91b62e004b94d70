import { keyNotices } from '#cli/backups/notices';
import { tendSealedData } from '#lib/server/applications/seal-format-one';
import { replacedTransfers } from '#lib/server/backups/transfers';
import { requireRightSecret } from '#lib/server/keys/keyring';

const UNFINISHED =
  'A restore has put its rows in place and has not finished. If it is no longer running, run it again.';

/** Refuses a secret that does not open what is stored, and gives what else the operator should be told. */
export async function checkKeys() {
  await requireRightSecret();
  await tendSealedData();
  return [...(await keyNotices()), ...((await replacedTransfers()).length > 0 ? [UNFINISHED] : [])];
}
