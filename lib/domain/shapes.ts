// A topic's shapes.ts has the schemas of what the database gives as JSON, and the types that follow from them.
// Pages and browsers import only the types.
import { z } from 'zod';

const namesIn = <Key extends string>(table: Record<Key, unknown>) => Object.keys(table) as Key[];

/** One of a table's keys. */
export const keysOf = <Key extends string>(table: Record<Key, unknown>) => z.enum(namesIn(table));

/** The fields of an object that has each of a table's keys. */
export const fieldsOf = <Key extends string, Value extends z.ZodType>(table: Record<Key, unknown>, value: Value) =>
  Object.fromEntries(namesIn(table).map((name) => [name, value])) as Record<Key, Value>;
