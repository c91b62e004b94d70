import { z } from 'zod';
import { countsText, runPath, sourcePath, troubleText, type Run } from '#lib/domain/imports/run';
import { withFacts } from '#lib/domain/mail/composer';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { memberAddresses } from '#lib/server/landlords/queries';
import { readRunRow, toRun } from './run-row';

/** `address` is a member's. With none, the mail is the desk's. */
const factsSchema = z.object({ runId: z.string(), address: z.string().optional() });

function envelope({ brand_name, leasing_email }: SiteSettings, address?: string) {
  const desk = { name: brand_name, address: leasing_email };
  return { from: desk, to: address ? { name: '', address } : desk, replyTo: desk };
}

/** They may have been removed while the mail waited. */
const isMemberOf = async (landlordId: string | null, address?: string) =>
  landlordId !== null && (await memberAddresses(landlordId)).some((member) => member === address);

/** Tells how the source stands now, and nothing if it has recovered or gone. */
const composeSyncTrouble = withFacts(factsSchema, async ({ runId, address }, settings, siteUrl) => {
  const database = serviceClient();
  const name = (await readRunRow(runId))?.source_name ?? '';
  const [source] = await resultOf(
    database.from('sources').select('id, landlord_id').eq('name', name).is('removed_at', null),
  );
  const [standing] = await resultOf(database.rpc('standing_run', { source: name }));
  if (!source || !standing || standing.state === 'published') return null;
  if (address && !(await isMemberOf(source.landlord_id, address))) return null;

  const run = toRun(standing, address ? 'landlord' : 'desk');
  return {
    ...envelope(settings, address),
    subject: `${run.sourceName} ${run.state === 'failed' ? 'could not be synced' : 'needs your confirmation'}`,
    text: [
      troubleText(run),
      'Nothing was changed: the site still shows the last good import. This mail is not repeated while the trouble lasts.',
      siteUrl + sourcePath(source.id, run.area),
    ].join('\n\n'),
  };
});

function approvalText({ origin, counts, skippedCount }: Run) {
  if (origin === 'undo' || !counts) return ['The desk approved it, and the import has been undone.'];
  return [
    `The desk approved it, and it has been applied: ${countsText(counts)}.`,
    ...(skippedCount > 0 ? [`Rows skipped: ${skippedCount}. Its page gives the reason for each.`] : []),
    'A rent that looks mistyped is not shown until the desk confirms it.',
  ];
}

const declineText = ({ origin, reply }: Run) => [
  `The desk declined it, and wrote:\n\n${reply}`,
  origin === 'undo'
    ? 'The import stays as it is.'
    : 'The changes that waited were not applied. Any space that it had already taken off the market, as leased or left out, stays off.',
  ...(origin === 'sync' ? ['The sheet is sent for review again when it next changes.'] : []),
];

/** Says nothing of an import that has been undone since. */
const composeDecision = withFacts(factsSchema, async ({ runId, address }, settings, siteUrl) => {
  const row = await readRunRow(runId);
  if (!row || row.state === 'undone' || !(await isMemberOf(row.landlord_id, address))) return null;
  const run = toRun(row, 'landlord');
  const isApproved = run.review === 'approved';
  const what = run.origin === 'undo' ? `Your undo of ${run.sourceName}` : `Your sheet ${run.sourceName}`;
  return {
    ...envelope(settings, address),
    subject: `${what} was ${isApproved ? 'approved' : 'declined'}`,
    text: [...(isApproved ? approvalText(run) : declineText(run)), siteUrl + runPath(run.id, run.area)].join('\n\n'),
  };
});

export const IMPORT_MAILS = { 'sync-trouble': composeSyncTrouble, 'import-decided': composeDecision };
