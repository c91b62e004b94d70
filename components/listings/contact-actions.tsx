'use client';

import { useEffect, useRef, useState } from 'react';
import { Icon } from '#components/ui/icon';
import { useSite } from '#lib/browser/site-context';
import { trackEmailClick } from '#lib/browser/tracking';
import { useSaved } from '#lib/browser/use-saved';
import { callLink, mailLink, textLink } from '#lib/domain/listings/links';
import type { SavedListing } from '#lib/domain/listings/saved-listing';

const EMAIL_CLICKED_MS = 2000;

function EmailButton({ listing, email, message }: { listing: SavedListing; email: string; message: string }) {
  const [isClicked, setIsClicked] = useState(false);
  function onClick() {
    trackEmailClick(listing.id);
    setIsClicked(true);
    setTimeout(() => setIsClicked(false), EMAIL_CLICKED_MS);
  }
  return (
    <a href={mailLink(email, `Inquiry about ${listing.title}`, message)} onClick={onClick} className="card-action">
      <Icon name={isClicked ? 'check' : 'mail'} /> {isClicked ? 'Opened' : 'Email'}
    </a>
  );
}

function TextOrCall({ phone, message }: { phone: string; message: string }) {
  const details = useRef<HTMLDetailsElement>(null);
  const [isOpen, setIsOpen] = useState(false);

  useEffect(() => {
    if (!isOpen) return;
    const closeFromOutside = ({ target }: Event) =>
      details.current?.contains(target as Node) || details.current?.removeAttribute('open');
    document.addEventListener('pointerdown', closeFromOutside);
    return () => document.removeEventListener('pointerdown', closeFromOutside);
  }, [isOpen]);

  return (
    <details
      ref={details}
      onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}
      onKeyDown={({ key, currentTarget }) => key === 'Escape' && currentTarget.removeAttribute('open')}
      className="relative"
    >
      <summary className="card-action">
        <Icon name="phone" /> Text/Call
      </summary>
      <div className="popover-menu">
        <a href={textLink(phone, message)}>Text {phone}</a>
        <a href={callLink(phone)}>Call {phone}</a>
      </div>
    </details>
  );
}

function SaveButton({ listing, label }: { listing: SavedListing; label: string }) {
  const { isSaved, toggle } = useSaved(listing);
  return (
    <button type="button" aria-pressed={isSaved} onClick={toggle} className="card-action noscript:hidden">
      <Icon name={isSaved ? 'check' : 'plus'} /> {isSaved ? 'Added' : label}
    </button>
  );
}

type Props = { listing: SavedListing; url: string; direct?: { email: string | null; phone: string | null } };

/** Reaches the landlord where the listing is direct, and the leasing desk otherwise. */
export function ContactActions({ listing, url, direct }: Props) {
  const site = useSite();
  const phone = direct?.phone ?? site.contact_phone;
  const message = `I am interested in ${listing.title}: ${url}`;
  return (
    <div
      role="group"
      aria-label={`Contact about ${listing.title}`}
      className="flex divide-x border-t *:flex-auto *:basis-auto [&>.card-action]:w-auto"
    >
      <EmailButton listing={listing} email={direct?.email ?? site.leasing_email} message={message} />
      {direct ? (
        <a href={callLink(phone)} className="card-action">
          <Icon name="phone" /> Call
        </a>
      ) : (
        <TextOrCall phone={phone} message={message} />
      )}
      <SaveButton listing={listing} label={direct ? 'Add' : 'Add to List'} />
    </div>
  );
}
