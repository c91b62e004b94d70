'use server';

import { refresh } from 'next/cache';
import { chooseWeeklyMailByLink } from '#lib/server/figures/weekly-choice';
import { visitorAction } from '#lib/server/http/visitor-action';

export const chooseWeeklyMailByLinkAction = visitorAction(async (form) => {
  const done = await chooseWeeklyMailByLink(String(form.get('token')), form.get('mail') === 'stop');
  refresh();
  return { done };
});
