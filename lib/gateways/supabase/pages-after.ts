import { allPages } from './all-pages';

/** Each page goes on from the last row read, so a row that is added or deleted meanwhile shifts no other. */
export async function* pagesAfter<Row>(readPage: (take: number, last?: Row) => Promise<Row[]>) {
  let last: Row | undefined;
  for await (const rows of allPages((from, to) => readPage(to - from + 1, last))) {
    last = rows.at(-1);
    yield rows;
  }
}

export type Place = { id: string; created_at: string };

/** For `.or()`: the rows after this one, in order of `created_at` and then of `id`. */
export const rowsAfter = ({ id, created_at }: Place, direction: 'gt' | 'lt') =>
  `created_at.${direction}.${created_at},and(created_at.eq.${created_at},id.gt.${id})`;
