import { z } from 'zod';
import { isErased, referenceOf } from '#lib/domain/applications/application';
import { MAILS } from '#lib/domain/applications/mails';
import { withFacts } from '#lib/domain/mail/composer';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { readApplication } from './application-row';
import { mailedToken, paymentUrl, statusUrl } from './payment-links';
import { readStanding } from './standing';

const facts = z.object({ applicationId: z.string(), subjectId: z.string().nullable() });

async function readRepeated(applicationId: string, siteUrl: string) {
  const id = await resultOf(serviceClient().rpc('repeated_application', { application: applicationId }));
  const paid = id && (await readApplication(serviceClient(), id));
  return paid ? { reference: referenceOf(paid), url: statusUrl(siteUrl, mailedToken(paid)) } : null;
}

export const APPLICATION_MAILS = Object.fromEntries(
  Object.entries(MAILS).map(([template, write]) => [
    template,
    withFacts(facts, async ({ applicationId, subjectId }, settings, siteUrl) => {
      const application = await readApplication(serviceClient(), applicationId);
      if (!application) return null;
      const isUnpaid = application.status === 'awaiting_payment';
      const mail = write({
        application,
        ...(await readStanding(application)),
        subjectId,
        settings,
        siteUrl,
        url: (isUnpaid ? paymentUrl : statusUrl)(siteUrl, mailedToken(application)),
        repeated: isUnpaid ? await readRepeated(applicationId, siteUrl) : null,
      });
      // The desk still hears of a later refund or dispute.
      return isErased(application) && !mail?.to.address ? null : mail;
    }),
  ]),
);
