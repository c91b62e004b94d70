'use server';

import { adminAction } from '#lib/server/admin/admin-action';
import { moderate } from '#lib/server/wanted/moderate';
import { workBoard } from '#lib/server/wanted/work-board';

export const workDeskBoardAction = adminAction(workBoard);
export const moderateAction = adminAction(moderate);
