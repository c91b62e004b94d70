import { z } from 'zod';
import { parseInput } from '#lib/domain/parse-input';
import { adminHandler } from '#lib/server/admin/admin-handler';
import { recordChange } from '#lib/server/admin/record-change';
import { termsFor } from '#lib/server/applications/terms';
import { readJson } from '#lib/server/http/handler';
import { expireChangedPages } from '#lib/server/site/cache';
import { changeSetting, readSiteSettings } from '#lib/server/site/site-settings';

const switchSchema = z.object({ isEnabled: z.boolean('Say whether payments are on.') });

export const POST = adminHandler(async (admin, request) => {
  const { isEnabled } = parseInput(switchSchema, await readJson(request));
  await changeSetting('payments_enabled', isEnabled);
  await recordChange(admin, `Turned payments ${isEnabled ? 'on' : 'off'}.`, '/admin/settings');
  await expireChangedPages();
  return Response.json(termsFor(await readSiteSettings(), true));
});
