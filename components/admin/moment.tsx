import { momentText } from '#lib/domain/calendar';

export function Moment({ at }: { at: string }) {
  return <time dateTime={at}>{momentText(at)}</time>;
}
