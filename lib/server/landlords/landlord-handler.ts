import { handlersOf } from '#lib/server/admin/guards';
import { MEMBERS } from './session';

/** Every route handler of the workspace goes through this. */
export const landlordHandler = handlersOf(MEMBERS);
