'use server';

import { adminAction } from '#lib/server/admin/admin-action';
import { clearSample } from '#lib/server/site/clear-sample';
import { saveSettings } from '#lib/server/site/edit-settings';

export const saveSettingsAction = adminAction(saveSettings);

export const clearSampleAction = adminAction(async () => ({
  done: (await clearSample()) ? 'The sample data was cleared.' : 'There was no sample data.',
}));
