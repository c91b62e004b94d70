import { actionsOf } from './guards';
import { ADMINS } from './session';

/** Every admin action goes through this. */
export const adminAction = actionsOf(ADMINS);
