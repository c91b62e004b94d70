import { blocks, leasingDesk } from '#lib/domain/mail/compose';
import type { Mail } from '#lib/domain/mail/mail';
import type { SiteSettings } from '#lib/domain/site/site-settings';

/** It goes to any address that is typed, so it carries nobody's words, not even the list's name. */
export function ownersLinkMail(address: string, url: string, brand: string, settings: SiteSettings): Mail {
  const desk = leasingDesk(brand, settings);
  return {
    from: desk,
    to: { name: '', address },
    replyTo: desk,
    subject: `Your shortlist at ${desk.name}`,
    text: blocks(
      `This link opens your shortlist as its owner, on any device:\n${url}`,
      'Keep it to yourself: whoever has it can end the team’s links and delete the list. The link to send to your team is under Team.',
      'If you did not ask for it, ignore this mail.',
    ),
  };
}
