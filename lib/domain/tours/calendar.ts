import { createEvents, type EventAttributes, type HeaderAttributes } from 'ics';
import { titleOf } from '#lib/domain/listings/wording';
import type { Agenda, OpenHouse, Tour, TourFacts } from './shapes';

function written(events: EventAttributes[], header: HeaderAttributes) {
  const { value, error } = createEvents(events, { productId: '-//Office tours//EN', ...header });
  if (value === null) throw new Error(`The calendar could not be written: ${error?.message}`);
  return value;
}

/** Times are in UTC, so every calendar shows them in its own zone, on either side of a clock change. */
const eventOf = ({ id, startsAt, endsAt, space }: TourFacts | OpenHouse) => ({
  uid: id,
  start: Date.parse(startsAt),
  end: Date.parse(endsAt),
  location: `${titleOf(space)}, ${space.borough && space.borough !== 'Manhattan' ? space.borough : 'New York'}, NY`,
});

/** The library takes only ASCII addresses, and does not quote a name as the standard does. */
function personOf({ name, address }: { name: string; address: string }) {
  const [local, domain] = address.split('@');
  return { name: name.replace(/["\\\p{Cc}]/gu, ''), email: `${local}@${new URL(`http://${domain}`).hostname}` };
}

export const tourTitle = ({ isOpenHouse, space }: TourFacts, tenantName?: string) =>
  `${isOpenHouse ? 'Open house at' : 'Tour of'} ${titleOf(space)}${tenantName ? ` with ${tenantName}` : ''}`;

export const contactOf = ({ tenant }: Tour) => [tenant.name, tenant.email, tenant.phone].filter(Boolean).join(', ');

type Invitation = {
  method: 'REQUEST' | 'CANCEL';
  title: string;
  description: string;
  organizer: { name: string; address: string };
  attendee: string;
};

export function invitation(tour: TourFacts, { method, title, description, organizer, attendee }: Invitation) {
  const event: EventAttributes = {
    ...eventOf(tour),
    title,
    description,
    sequence: tour.sequence,
    status: method === 'CANCEL' ? 'CANCELLED' : 'CONFIRMED',
    organizer: personOf(organizer),
    attendees: [{ ...personOf({ name: attendee, address: attendee }), rsvp: false }],
  };
  return { method, content: written([event], { method }) };
}

export const calendarFeed = ({ tours, openHouses }: Agenda) =>
  written(
    [
      ...tours
        .filter(({ state }) => state === 'booked')
        .map((tour) => ({
          ...eventOf(tour),
          title: tourTitle(tour, tour.tenant.name),
          description: contactOf(tour),
          sequence: tour.sequence,
        })),
      ...openHouses.map((house) => ({
        ...eventOf(house),
        title: `Open house at ${titleOf(house.space)}`,
        description: `${house.booked} of ${house.parties} parties booked`,
      })),
    ],
    { method: 'PUBLISH', calName: 'Tours' },
  );
