import type { ReactNode } from 'react';
import { badgesOf, type Badge } from '#lib/domain/listings/badges';
import type { Card } from '#lib/domain/listings/card';
import { shownStatus, STATUS_LABELS } from '#lib/domain/listings/wording';

const STATUS_STYLES: Record<ReturnType<typeof shownStatus>, string> = {
  available: 'bg-white text-badge-ink ring-1 ring-black/15',
  'coming-soon': 'bg-coming-soon text-white',
  pending: 'bg-pending text-badge-ink',
  leased: 'bg-leased text-white',
  withdrawn: 'bg-badge-ink text-white',
};

const INK = 'bg-badge-ink text-white ring-1 ring-white/25';
const BADGE_STYLES: Record<Badge, string> = {
  'JUST LISTED': INK,
  NEW: INK,
  Promoted: INK,
  'PRICE DROP': 'bg-badge-accent text-white',
};

type Props = { listing: Card; today: string; className?: string; children?: ReactNode };

export function Badges({ listing, today, className, children }: Props) {
  const status = shownStatus(listing);
  return (
    <p className={`flex flex-wrap gap-1 ${className}`}>
      <span className={`badge ${STATUS_STYLES[status]}`}>{STATUS_LABELS[status]}</span>
      {badgesOf(listing, today).map((badge) => (
        <span key={badge} className={`badge ${BADGE_STYLES[badge]}`}>
          {badge}
        </span>
      ))}
      {children}
    </p>
  );
}
