import { handlersOf } from './guards';
import { ADMINS } from './session';

/** Every admin route handler goes through this. */
export const adminHandler = handlersOf(ADMINS);
