'use server';

import { adminAction } from '#lib/server/admin/admin-action';
import { addBuilding, deleteBuilding, saveBuilding } from '#lib/server/buildings/save-building';

export const addBuildingAction = adminAction(addBuilding);
export const saveBuildingAction = adminAction(saveBuilding);
export const deleteBuildingAction = adminAction(deleteBuilding);
