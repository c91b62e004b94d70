'use client';

import { Activity, memo } from 'react';
import { Remembered } from '#components/site/remembered';
import type { Card } from '#lib/domain/listings/card';
import { CardView, type CardSite } from './card-view';

export type { CardSite };

type Props = { cards: Card[]; site: CardSite; isEager?: boolean; className?: string };

const SteadyCard = memo(CardView);

/**
 * In an <Activity>, which React hydrates apart from the rest of the page, so that no one step holds up a phone.
 * Rendering it again would have React finish that in one step, hence the memo.
 * Cards are keyed by place, since a phone rewrites one much faster than it builds another.
 */
export const CardGrid = memo(function CardGrid({ cards, site, isEager, className = 'card-grid' }: Props) {
  return (
    <Activity>
      <ul className={className}>
        {cards.map((card, index) =>
          // Its photo is announced in the page's head, which remembered markup cannot do.
          isEager && index === 0 ? (
            <li key={index}>
              <SteadyCard listing={card} site={site} isEager />
            </li>
          ) : (
            <Remembered as="li" key={index}>
              <SteadyCard listing={card} site={site} />
            </Remembered>
          ),
        )}
      </ul>
    </Activity>
  );
});
