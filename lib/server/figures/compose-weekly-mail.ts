import { z } from 'zod';
import { weekSummarySchema } from '#lib/domain/figures/shapes';
import { dueWeek, WEEKLY_MAIL_PAGE, weeklyMail } from '#lib/domain/figures/weekly-mail';
import { withFacts } from '#lib/domain/mail/composer';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { isWeeklyMailStopped, weeklyStopToken } from './weekly-choice';

const facts = z.object({ landlordId: z.string(), userId: z.string(), monday: z.string(), summary: weekSummarySchema });
const memberResult = z.object({ email: z.string(), landlord: z.object({ name: z.string() }) }).nullable();

/** Dropped if its reader has since left or stopped it, or a later week has overtaken it. */
export const composeWeeklyMail = withFacts(
  facts,
  async ({ landlordId, userId, monday, summary }, settings, siteUrl) => {
    if (monday < dueWeek(new Date()) || (await isWeeklyMailStopped(userId))) return null;
    const members = serviceClient().from('landlord_members').select('email, landlord:landlords(name)');
    const member = await resultOf(
      members.eq('landlord_id', landlordId).eq('user_id', userId).maybeSingle(),
      memberResult,
    );
    if (!member) return null;
    const stopUrl = `${siteUrl}/api${WEEKLY_MAIL_PAGE}/stop?token=${weeklyStopToken(userId)}`;
    return weeklyMail(
      monday,
      summary,
      { address: member.email, landlord: member.landlord.name, stopUrl },
      settings,
      siteUrl,
    );
  },
);
