import { z } from 'zod';
import { sourcePath, troubleText } from '#lib/domain/imports/run';
import { withFacts } from '#lib/domain/mail/composer';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { readRunRow, toRun } from './run-row';

/** Tells how the source stands now, and nothing if it has recovered or gone. */
export const composeSyncTrouble = withFacts(z.object({ runId: z.string() }), async ({ runId }, settings, siteUrl) => {
  const database = serviceClient();
  const name = (await readRunRow(runId))?.source_name ?? '';
  const [source] = await resultOf(database.from('sources').select('id').eq('name', name).is('removed_at', null));
  const [standing] = await resultOf(database.rpc('standing_run', { source: name }));
  if (!source || !standing || standing.state === 'published') return null;

  const desk = { name: settings.brand_name, address: settings.leasing_email };
  return {
    from: desk,
    to: desk,
    replyTo: desk,
    subject: `${name} ${standing.state === 'failed' ? 'could not be synced' : 'needs your confirmation'}`,
    text: [
      troubleText(toRun(standing)),
      'Nothing was changed: the site still shows the last good import. This mail is not repeated while the trouble lasts.',
      siteUrl + sourcePath(source.id),
    ].join('\n\n'),
  };
});
