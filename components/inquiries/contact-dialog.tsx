'use client';

import { Icon } from '#components/ui/icon';
import { Panel } from '#components/ui/panel';
import { closeOverlay } from '#lib/browser/overlays';
import { useSite } from '#lib/browser/site-context';
import { callLink, mailLink } from '#lib/domain/listings/links';
import { MessageForm } from './message-form';

function SocialLinks() {
  const site = useSite();
  const links = Object.entries({
    Instagram: site.instagram_url,
    YouTube: site.youtube_url,
    TikTok: site.tiktok_url,
  }).filter(([, url]) => url);
  const isOwnHost = site.hosts.includes(location.host) || site.hosts.includes(location.hostname);
  if (!isOwnHost || links.length === 0) return null;
  return (
    <p className="flex gap-4">
      {links.map(([name, url]) => (
        <a key={name} href={url} target="_blank" rel="noopener" className="link py-1">
          {name}
        </a>
      ))}
    </p>
  );
}

export default function ContactDialog({ question }: { question?: string }) {
  const { hours, contact_phone, leasing_email, services, standing } = useSite();
  return (
    <Panel
      title="Connect With Our Team"
      description={`Support hours: ${hours}`}
      placement="centre"
      onClose={closeOverlay}
    >
      <div className="grid gap-x-8 gap-y-6 p-5 sm:grid-cols-2">
        <MessageForm kind="contact" notes={question} onSent={closeOverlay} />
        <div className="grid content-start gap-4 text-[0.9375rem]">
          <div className="grid gap-2">
            <a href={callLink(contact_phone)} className="button justify-start">
              <Icon name="phone" /> {contact_phone}
            </a>
            <a href={mailLink(leasing_email)} className="button justify-start break-all">
              <Icon name="mail" /> {leasing_email}
            </a>
          </div>
          {services.length > 0 && (
            <div>
              <h3 className="eyebrow">Our services</h3>
              <ul className="mt-1 divide-y">
                {services.map((service) => (
                  <li key={service} className="py-1.5">
                    {service}
                  </li>
                ))}
              </ul>
            </div>
          )}
          <SocialLinks />
          <p className="text-xs text-muted">{standing}</p>
        </div>
      </div>
    </Panel>
  );
}
