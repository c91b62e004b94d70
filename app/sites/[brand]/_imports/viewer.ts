// The screens in this folder serve the desk's Imports and the workspace's Sheets. It has no address of its own.
import type { FormAction } from '#lib/domain/forms/outcome';
import type { IMPORT_COMMANDS } from '#lib/server/imports/commands';
import type { Actor } from '#lib/server/landlords/current-member';

/** Each command, behind the guard of the viewer's role. */
export type ImportActions = Record<`${keyof typeof IMPORT_COMMANDS}Action`, FormAction>;

export type Viewer = { actor: Actor; actions: ImportActions };
