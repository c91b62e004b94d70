import { blocks, leasingDesk } from '#lib/domain/mail/compose';
import type { Composer } from '#lib/domain/mail/composer';
import { BRANDS } from '#lib/domain/site/site';
import { readBackupStatus } from './status';

/** It is not sent once a later try has worked. */
export const composeBackupFailure: Composer<unknown> = async (_facts, settings, siteUrl) => {
  const { failure, warning } = await readBackupStatus();
  if (!failure) return null;
  const desk = leasingDesk(BRANDS[0], settings);
  const text = blocks(warning, `See the backups, and where they are kept, at ${siteUrl}/admin/backups`);
  return { from: desk, to: desk, replyTo: desk, subject: 'The site’s backup failed', text };
};
