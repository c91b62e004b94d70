'use server';

import { IMPORT_COMMANDS } from '#lib/server/imports/commands';
import { landlordAction } from '#lib/server/landlords/landlord-action';

export const previewAction = landlordAction(IMPORT_COMMANDS.preview);
export const updateAction = landlordAction(IMPORT_COMMANDS.update);
export const undoAction = landlordAction(IMPORT_COMMANDS.undo);
export const applyAction = landlordAction(IMPORT_COMMANDS.apply);
export const discardAction = landlordAction(IMPORT_COMMANDS.discard);
export const editSourceAction = landlordAction(IMPORT_COMMANDS.editSource);
export const pauseAction = landlordAction(IMPORT_COMMANDS.pause);
export const syncAction = landlordAction(IMPORT_COMMANDS.sync);
export const removeSourceAction = landlordAction(IMPORT_COMMANDS.removeSource);
export const retryPhotosAction = landlordAction(IMPORT_COMMANDS.retryPhotos);
export const settleClashAction = landlordAction(IMPORT_COMMANDS.settleClash);
