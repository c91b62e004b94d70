import { MAX_IMAGES, readImageLink, readImageLinks, readVideoLink } from '#lib/domain/listings/cells/image-links';
import { readDistance, readLines, readStop, readStops, readWalkingMinutes } from '#lib/domain/listings/cells/transit';
import type { Contact, Ferry, Space, Subway } from '#lib/domain/listings/space';
import { readEmail, readPhone } from '#lib/domain/sheets/cells/contact';
import { readName } from '#lib/domain/sheets/cells/text';
import type { Cell } from '#lib/domain/sheets/sheet-record';
import type { ListingField, ListingRecord } from './listing-columns';

/** A workbook cell may show 'Photo' and lead to the picture. A link that is typed out wins, as it is what people see. */
const linkIn = ({ text, link }: Cell) => (link && !/^https?:\/\/[^…]+(?<!\.\.\.)$/i.test(text) ? link : text);

export function readMedia(record: ListingRecord): Pick<Space, 'imageUrls' | 'floorPlanUrl' | 'videoUrl'> {
  const images = [...new Set(record.readAll('images', (_, cell) => readImageLinks(linkIn(cell))))];
  if (images.length > MAX_IMAGES) record.warn('images', `Only the first ${MAX_IMAGES} pictures are kept`);
  return {
    imageUrls: images.slice(0, MAX_IMAGES),
    floorPlanUrl: record.read('floorPlan', (_, cell) => readImageLink(linkIn(cell))),
    videoUrl: record.read('video', (_, cell) => readVideoLink(linkIn(cell))),
  };
}

export function readContact(record: ListingRecord): Contact | null {
  const contact = {
    name: record.read('contactName', readName),
    phone: record.read('contactPhone', readPhone),
    email: record.read('contactEmail', (text, { link }) => readEmail(text.includes('@') ? text : (link ?? text))),
    role: record.read('contactRole', readName),
    company: record.read('contactCompany', readName),
  };
  return Object.values(contact).some(Boolean) ? contact : null;
}

function readRequiredStop(record: ListingRecord, field: ListingField, details: ListingField[]) {
  const orphan = record.has(field) ? undefined : details.find((detail) => record.has(detail));
  if (orphan) record.warn(orphan, `This is left out, because the row has no ${field}`);
  return record.read(field, readStop);
}

export function readSubway(record: ListingRecord): Subway | null {
  const stop = readRequiredStop(record, 'subwayStation', ['subwayLines', 'subwayWalkingMinutes', 'subwayDistance']);
  return (
    stop && {
      station: stop.station,
      lines: record.read('subwayLines', readLines) ?? stop.lines,
      walkingMinutes: record.read('subwayWalkingMinutes', readWalkingMinutes) ?? stop.walkingMinutes,
      distance: record.read('subwayDistance', readDistance) ?? stop.distance,
      alternativeStations: record.read('subwayAlternativeStations', readStops) ?? [],
    }
  );
}

export function readFerry(record: ListingRecord): Ferry | null {
  const stop = readRequiredStop(record, 'ferryDock', ['ferryRoute', 'ferryWalkingMinutes', 'ferryDistance']);
  return (
    stop && {
      route: record.read('ferryRoute', readName),
      dock: stop.station,
      walkingMinutes: record.read('ferryWalkingMinutes', readWalkingMinutes) ?? stop.walkingMinutes,
      distance: record.read('ferryDistance', readDistance) ?? stop.distance,
    }
  );
}
