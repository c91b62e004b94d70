import type { z } from 'zod';
import { Refusal } from '#lib/domain/refusal';
import { fieldsOf, type SettingField, type SettingSection, type TextInput } from './setting-fields';
import { keptKey, siteSettingsSchema, type SiteSettings } from './site-settings';

type Form = Record<string, unknown>;

// Browsers send a line break as CR LF.
const textOf = (value: unknown) =>
  String(value ?? '')
    .replace(/(?!\n)[\p{Cc}\p{Cs}]/gu, '')
    .trim();

const typedParts = (key: string, parts: Record<string, TextInput>, form: Form) =>
  Object.fromEntries(
    Object.entries(parts).flatMap(([part, { isOptional }]) => {
      const text = textOf(form[`${key}.${part}`]);
      return text || !isOptional ? [[part, text]] : [];
    }),
  );

function typedValue(key: string, field: SettingField, form: Form) {
  if (field.kind === 'switch') return key in form;
  if (field.kind === 'number') return Number(textOf(form[key]) || NaN);
  if (field.kind !== 'group') return textOf(form[key]);
  return key in form && typedParts(key, field.parts, form);
}

/** What the inputs of each group that is off hold, valid or not, for when it is switched on again. */
export const keptText = (section: SettingSection, form: Form) =>
  Object.fromEntries(
    fieldsOf(section).flatMap(({ key, field }) => {
      if (field.kind !== 'group' || key in form) return [];
      return [[keptKey(key), typedParts(key, field.parts, form)]];
    }),
  );

/** A union, such as a banner or false, is wrong in the way that its first choice is. */
function causeOf(issue: z.core.$ZodIssue): z.core.$ZodIssue {
  const first = issue.code === 'invalid_union' && issue.errors[0]?.[0];
  return first ? causeOf({ ...first, path: [...issue.path, ...first.path] }) : issue;
}

function inPlainWords(issue: z.core.$ZodIssue) {
  if (issue.code === 'too_small' && issue.origin === 'string') return 'cannot be empty';
  if (issue.code === 'too_big' && issue.origin === 'string') return `can have at most ${issue.maximum} characters`;
  if (issue.code === 'invalid_format' && issue.format === 'url') return 'must start with https:// or http://';
  if (issue.code === 'invalid_format' && issue.format === 'email') return 'must be like name@example.com';
  return issue.message;
}

function refusalOf(key: string, field: SettingField, issue: z.core.$ZodIssue) {
  const part = issue.path[0]?.toString() ?? '';
  const partLabel = field.kind === 'group' && field.parts[part]?.label;
  const label = partLabel ? `${field.label}: ${partLabel}` : field.label;
  return new Refusal(`${label} ${inPlainWords(issue)}.`, { field: partLabel ? `${key}.${part}` : key });
}

function describe(field: SettingField, value: unknown, before: unknown) {
  if (field.kind === 'switch' || field.kind === 'group')
    return `${field.label} ${!value ? 'off' : before ? 'edited' : 'on'}`;
  return value === '' ? `${field.label} removed` : `${field.label} is now ${value}`;
}

/** The settings of a section that the form changes, and the change in words. The rest go on following their defaults. */
export function readSettingsForm(section: SettingSection, form: Form, current: SiteSettings) {
  const changed = fieldsOf(section).flatMap(({ key, field }) => {
    const { data: value, error } = siteSettingsSchema.shape[key].safeParse(typedValue(key, field, form));
    if (error?.issues[0]) throw refusalOf(key, field, causeOf(error.issues[0]));
    const isSame = JSON.stringify(value) === JSON.stringify(current[key]);
    return isSame ? [] : [{ key, value, words: describe(field, value, current[key]) }];
  });
  return {
    changes: Object.fromEntries(changed.map(({ key, value }) => [key, value])) as Partial<SiteSettings>,
    summary: changed.map(({ words }) => words).join('; '),
  };
}
