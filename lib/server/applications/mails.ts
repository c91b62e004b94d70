import { z } from 'zod';
import { MAILS } from '#lib/domain/applications/mails';
import { withFacts } from '#lib/domain/mail/composer';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { readApplication } from './application-row';
import { hasLapsed } from './lapse';
import { paymentUrl } from './payment-links';

const facts = z.object({ applicationId: z.string(), subjectId: z.string().nullable() });

export const APPLICATION_MAILS = Object.fromEntries(
  Object.entries(MAILS).map(([template, write]) => [
    template,
    withFacts(facts, async ({ applicationId, subjectId }, settings, siteUrl) => {
      const application = await readApplication(serviceClient(), applicationId);
      if (!application) return null;
      const isDue = application.status === 'awaiting_payment' && !(await hasLapsed(application));
      const link = isDue ? paymentUrl(siteUrl, applicationId) : null;
      return write({ application, subjectId, settings, siteUrl, paymentUrl: link });
    }),
  ]),
);
