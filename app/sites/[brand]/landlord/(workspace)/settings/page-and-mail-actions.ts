'use server';

import { chooseWeeklyMail } from '#lib/server/figures/weekly-choice';
import { saveLandlordPage } from '#lib/server/landlord-pages/save-page';
import { landlordAction } from '#lib/server/landlords/landlord-action';

export const saveLandlordPageAction = landlordAction(saveLandlordPage);

export const chooseWeeklyMailAction = landlordAction(async ({ id }, { mail }) => ({
  done: await chooseWeeklyMail(id, mail === 'stop'),
}));
