'use server';

import { landlordAction } from '#lib/server/landlords/landlord-action';
import { workBoard } from '#lib/server/wanted/work-board';

export const workBoardAction = landlordAction(workBoard);
