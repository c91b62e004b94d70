/** Times Sq-42 St. A stop is of use if a morning train gets from it to there. */
export const MIDTOWN = '127';

/** The byte for two stops that no morning ride joins. */
export const NO_RIDE = 255;

/** A row is a byte of minutes for each stop, in base 64. After a space may come minutes to add to them all. */
export function readRow(row: string, onRide: (column: number, minutes: number) => void) {
  const [packed = '', added] = row.split(' ');
  const least = Number(added ?? 0);
  const bytes = atob(packed);
  for (let column = 0; column < bytes.length; column++) {
    const byte = bytes.charCodeAt(column);
    if (byte !== NO_RIDE) onRide(column, least + byte);
  }
}
