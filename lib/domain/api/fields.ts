import { count, plural } from '#lib/domain/format';
import type { JsonSchema } from './openapi';

/** A row of the reference. `reference` names a shape that has a table of its own. */
export type Field = {
  name: string;
  type: string;
  isRequired: boolean;
  description?: string;
  limits?: string;
  values: string[];
  reference?: string;
};

const choicesOf = (schema: JsonSchema): JsonSchema[] =>
  (schema.anyOf ?? schema.oneOf)?.flatMap(choicesOf) ??
  (Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema]);

const itemsOf = (schema: JsonSchema) => (schema.items ?? {}) as JsonSchema;
const referenceOf = (schema: JsonSchema) => schema.$ref?.split('/').at(-1);

const typeOf = (schema: JsonSchema): string =>
  [...new Set(choicesOf(schema).map(oneType))].filter(Boolean).join(' or ');

function oneType(schema: JsonSchema) {
  if (schema.type === 'array') return `array of ${typeOf(itemsOf(schema))}`;
  return referenceOf(schema) ?? schema.format ?? String(schema.type ?? '');
}

function limitsOf({ minimum, maximum, minLength, maxLength, minItems, maxItems }: JsonSchema) {
  const from = (least = 0) => (least > 0 ? `${least} to` : 'Up to');
  if (maxLength !== undefined) return `${from(minLength)} ${plural(maxLength, 'character')}.`;
  if (maxItems !== undefined) return `${from(minItems)} ${plural(maxItems, 'item')}.`;
  return minimum !== undefined && maximum !== undefined ? `From ${count(minimum)} to ${count(maximum)}.` : undefined;
}

/** The field, followed by those inside it under dotted names. */
export function fieldRows(name: string, schema: JsonSchema, isRequired: boolean): Field[] {
  const choices = choicesOf(schema);
  const [main = {}] = choices;
  const isList = main.type === 'array';
  const inner = isList ? itemsOf(main) : main;
  const values = (isList ? [inner] : choices).flatMap((choice) => choice.enum ?? choice.const ?? []).map(String);
  const { description } = schema;
  return [
    {
      name,
      type: typeOf(schema),
      isRequired,
      description,
      limits: limitsOf(main),
      values,
      reference: referenceOf(inner),
    },
    ...fieldsOf(inner, `${name}${isList ? '[]' : ''}.`),
  ];
}

export const fieldsOf = ({ properties = {}, required = [] }: JsonSchema, prefix = ''): Field[] =>
  Object.entries(properties).flatMap(([name, field]) =>
    fieldRows(prefix + name, field as JsonSchema, required.includes(name)),
  );
