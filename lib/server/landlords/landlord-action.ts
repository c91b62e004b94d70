import { actionsOf } from '#lib/server/admin/guards';
import { MEMBERS } from './session';

/** Every action of the workspace goes through this. */
export const landlordAction = actionsOf(MEMBERS);
