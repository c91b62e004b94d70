'use server';

import { redirect } from 'next/navigation';
import { plural } from '#lib/domain/format';
import { wayBack, type TeamAttempt } from '#lib/domain/transit/team';
import { visitorAction } from '#lib/server/http/visitor-action';
import { forgetTeam, saveTeam } from '#lib/server/transit/save-team';

const notUnderstood = ({ understood, problems }: TeamAttempt) => ({
  understood,
  field: 'homes',
  problem:
    understood > 0
      ? `${plural(problems.length, 'line')} could mean more than one place`
      : `${plural(problems.length, 'line')} could not be timed`,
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
