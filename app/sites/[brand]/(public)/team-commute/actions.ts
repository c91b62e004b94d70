'use server';

import { redirect } from 'next/navigation';
import { wayBack } from '#lib/domain/transit/team';
import { visitorAction } from '#lib/server/http/visitor-action';
import { forgetTeam, saveTeam } from '#lib/server/transit/save-team';

export const saveTeamAction = visitorAction(async (form) => {
  const intent = form.get('intent');
  if (intent === 'forget') await forgetTeam();
  else {
    const attempt = await saveTeam(String(form.get('homes') ?? ''), intent === 'skip');
    if (attempt) return attempt;
  }
  redirect(wayBack(form.get('back')?.toString() ?? null, intent !== 'forget'));
});
