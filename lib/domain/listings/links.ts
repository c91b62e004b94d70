import { dialled } from '#lib/domain/phone';
import type { Listing } from './listing';

// An address keeps its @, and nothing else in it can add a header to the message.
const recipient = (email: string) => encodeURIComponent(email).replace('%40', '@');

export function mailLink(email: string, subject?: string, body?: string) {
  const fields = Object.entries({ subject, body }).flatMap(([name, text]) =>
    text ? [`${name}=${encodeURIComponent(text)}`] : [],
  );
  return `mailto:${recipient(email)}${fields.length > 0 ? `?${fields.join('&')}` : ''}`;
}

export function callLink(phone: string) {
  const { number, extension } = dialled(phone);
  return `tel:${number}${extension ? `,${extension}` : ''}`;
}

// '?&' is the one form that both iOS and Android read.
export const textLink = (phone: string, body: string) =>
  `sms:${dialled(phone).number}?&body=${encodeURIComponent(body)}`;

export const mapsQuery = ({ address, neighborhood, borough }: Pick<Listing, 'address' | 'neighborhood' | 'borough'>) =>
  [address, neighborhood, borough, 'NY'].filter(Boolean).join(', ');

export const mapsLink = (query: string, isApple: boolean) =>
  isApple
    ? `https://maps.apple.com/?q=${encodeURIComponent(query)}`
    : `https://www.google.com/maps/search/?api=1&query=${encodeURIComponent(query)}`;
