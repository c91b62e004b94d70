import { isPlaceholderAddress } from '#lib/domain/mail/placeholder';
import { dialled } from '#lib/domain/phone';
import { withoutExampleLinks, type SiteSettings } from '#lib/domain/site/site-settings';
import { done, open } from './steps';

/** 555-0100 to 555-0199 are set aside for fiction. */
const FICTIONAL_PHONE = /^\+1\d{3}55501\d\d$/;

export function contactsStep(settings: SiteSettings, admins: string[]) {
  const hasExampleLinks = JSON.stringify(withoutExampleLinks(settings)) !== JSON.stringify(settings);
  const problems = [
    FICTIONAL_PHONE.test(dialled(settings.contact_phone).number) && 'The phone number is a placeholder.',
    isPlaceholderAddress(settings.leasing_email) && 'The leasing address is a placeholder.',
    !settings.postal_address && 'There is no postal address, which alerts need.',
    hasExampleLinks && 'A social link is still the example: change it or empty it.',
    admins.every(isPlaceholderAddress) && 'No admin has a real address, to which a password reset could go.',
  ].filter(Boolean);
  return problems.length > 0
    ? open(problems.join(' '))
    : done(`Visitors reach you at ${settings.contact_phone} and ${settings.leasing_email}.`);
}
