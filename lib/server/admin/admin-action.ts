import { headers } from 'next/headers';
import { actionsOf } from './guards';
import { requirePassword } from './passwords';
import { ADMINS } from './session';

/** Every admin action goes through this. */
export const adminAction = actionsOf(ADMINS);

/** For what would give a browser that was left signed in a password, the data or the money. Its form has a `PasswordField`. */
export const passwordAction: typeof adminAction = (run) =>
  adminAction(async (admin, fields, ...rest) => {
    await requirePassword(admin, fields, await headers());
    return run(admin, fields, ...rest);
  });
