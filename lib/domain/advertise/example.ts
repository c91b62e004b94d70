import { addDays } from '#lib/domain/calendar';
import type { Conversation } from '#lib/domain/conversations/shapes';
import type { Figures } from '#lib/domain/figures/shapes';
import type { Card } from '#lib/domain/listings/card';
import { PICTURE_SIZE } from '#lib/domain/photos/picture-seed';

// All of this is invented, and the page marks it so.

const SPACE = { id: 'example', slug: 'example', address: '1 Example St', unit: '402', floor: null };

export const EXAMPLE_PICTURE = { file: 'sample-interior-12.svg', ...PICTURE_SIZE };
export const EXAMPLE_AMENITIES = ['Natural Light', 'Freight Elevator', '24/7 Access'];

export const exampleListing = (today: string): Card => ({
  ...SPACE,
  neighborhood: 'DUMBO',
  borough: 'Brooklyn',
  isApproximate: false,
  type: 'loft',
  squareFeet: 1000,
  contact: null,
  rent: 4500,
  monthlyRent: 4500,
  reducedRent: null,
  rentPerSqFt: 54,
  commute: null,
  status: 'available',
  statusNote: null,
  isWithdrawn: false,
  isSample: true,
  dateListed: today,
  onMarketSince: today,
  firstSeen: today,
  isFromFirstImport: false,
  photos: [EXAMPLE_PICTURE],
  subway: { station: 'York St', lines: ['F'], walkingMinutes: 4 },
});

export const EXAMPLE_FIGURES: Figures = { views: 48, saves: 5, inquiries: 2, tours: 1 };

export function exampleConversations(today: string): Conversation[] {
  const at = `${addDays(today, -1)}T19:30:00Z`;
  const about = {
    leadId: null,
    brand: '',
    space: { ...SPACE, status: 'available' as const },
    landlordName: null,
    isHeldBack: false,
    isSample: false,
    isVoid: false,
    isOverdue: false,
    isPurged: false,
    lastAt: at,
  };
  return [
    {
      ...about,
      id: 'waiting',
      tenantName: 'A ceramics studio',
      stage: 'inquired',
      waitingSince: at,
      last: { side: 'tenant', kind: 'listing', excerpt: 'Is there power for an electric kiln?' },
    },
    {
      ...about,
      id: 'answered',
      tenantName: 'A design office',
      stage: 'touring',
      waitingSince: null,
      last: { side: 'landlord', kind: 'message', excerpt: 'See you at the tour. Ring 402.' },
    },
  ];
}
