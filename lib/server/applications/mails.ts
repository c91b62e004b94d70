import { MAILS } from '#lib/domain/applications/mails';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { readApplication } from './application-row';
import { hasLapsed } from './lapse';
import { paymentUrl } from './payment-links';

type Facts = { applicationId: string; subjectId: string | null };

export const APPLICATION_MAILS = Object.fromEntries(
  Object.entries(MAILS).map(([template, write]) => [
    template,
    async ({ applicationId, subjectId }: Facts, settings: SiteSettings, siteUrl: string) => {
      const application = await readApplication(serviceClient(), applicationId);
      if (!application) return null;
      const isDue = application.status === 'awaiting_payment' && !(await hasLapsed(application));
      const link = isDue ? paymentUrl(siteUrl, applicationId) : null;
      return write({ application, subjectId, settings, siteUrl, paymentUrl: link });
    },
  ]),
);
