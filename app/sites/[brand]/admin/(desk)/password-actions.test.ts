/** @jest-environment node */
import { addAdminAction } from './accounts/actions';
import { allowDownloadAction, restoreAction, savePlanAction } from './backups/actions';
import * as launch from './launch/actions';

jest.mock('next/headers', () => ({ headers: async () => new Headers() }));
jest.mock('#lib/server/admin/session', () => ({ ADMINS: { current: async () => ({ email: 'owner@lofts.test' }) } }));
jest.mock('#lib/server/admin/throttle', () => ({ countPasswordTry: async () => {} }));
jest.mock('#lib/gateways/supabase/accounts', () => ({ passwordWorks: async () => false }));

test.each(
  Object.entries({
    addAdminAction,
    allowDownloadAction,
    restoreAction,
    savePlanAction,
    saveAddressAction: launch.saveAddressAction,
    saveMailServerAction: launch.saveMailServerAction,
    saveStripeKeyAction: launch.saveStripeKeyAction,
    saveSigningSecretAction: launch.saveSigningSecretAction,
    resumeAction: launch.resumeAction,
    disconnectAction: launch.disconnectAction,
  }),
)('a browser that was left signed in is not enough for %s', async (_name, action) => {
  const form = new FormData();
  form.set('password', 'a-guess');
  expect(await action(form)).toMatchObject({ field: 'password', problem: 'That is not your current password.' });
});
