'use server';

import { redirect } from 'next/navigation';
import { wayBack, type TeamAttempt } from '#lib/domain/transit/team';
import { visitorAction } from '#lib/server/http/visitor-action';
import { forgetTeam, saveTeam } from '#lib/server/transit/save-team';

const notUnderstood = ({ understood, problems }: TeamAttempt) => ({
  understood,
  field: 'homes',
  problem: `${problems.length === 1 ? '1 line was' : `${problems.length} lines were`} not understood`,
  details: problems.map(({ line, text, message }) => ({ title: `Line ${line}: ${text}`, text: message })),
});

export const saveTeamAction = visitorAction<{ understood: number }>(async (form) => {
  const intent = form.get('intent');
  if (intent === 'forget') await forgetTeam();
  else {
    const attempt = await saveTeam(String(form.get('homes') ?? ''), intent === 'skip');
    if (attempt) return notUnderstood(attempt);
  }
  redirect(wayBack(form.get('back')?.toString() ?? null, intent !== 'forget'));
});
