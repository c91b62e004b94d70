'use client';

import { Activity } from 'react';
import type { Card } from '#lib/domain/listings/card';
import { CardView, type CardSite } from './card-view';

export type { CardSite };

type Props = { cards: Card[]; site: CardSite; isEager?: boolean; className?: string };

/** In an <Activity>, which React hydrates apart from the rest of the page, so that no one step holds up a phone. */
export function CardGrid({ cards, site, isEager, className = 'card-grid' }: Props) {
  return (
    <Activity>
      <ul className={className}>
        {cards.map((card, index) => (
          <li key={card.id}>
            <CardView listing={card} site={site} isEager={isEager && index === 0} />
          </li>
        ))}
      </ul>
    </Activity>
  );
}
