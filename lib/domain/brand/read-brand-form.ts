import { Refusal } from '#lib/domain/refusal';
import { LIMITS } from '#lib/domain/site/look-limits';
import { pictureSchema, timeSchema, type Look } from '#lib/domain/site/look-schema';
import { BRICK, readColour } from './accent';
import { DAYS, isDefaultWeek, typedWeek } from './hours';

type Form = Record<string, unknown>;

function line(form: Form, field: keyof typeof LIMITS) {
  const text = String(form[field] ?? '')
    .replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
    .trim();
  if (text.length > LIMITS[field]) throw new Refusal(`Keep this to ${LIMITS[field]} characters.`, { field });
  return text || undefined;
}

function accentOf(form: Form) {
  const typed = String(form.accent ?? '').trim();
  const accent = typed ? readColour(typed) : BRICK.light;
  if (!accent) throw new Refusal('Give a colour as its hex code, such as #1f5a8c.', { field: 'accent' });
  return accent === BRICK.light ? undefined : accent;
}

function pictureOf(form: Form, field: string) {
  try {
    return form[field] ? pictureSchema.parse(JSON.parse(String(form[field]))) : undefined;
  } catch {
    throw new Refusal(`Add the ${field} again.`);
  }
}

function hoursOf(form: Form) {
  const week = typedWeek(form);
  DAYS.forEach((day, index) => {
    const span = week[index];
    if (!span) return;
    const missing = span.findIndex((time) => !timeSchema.safeParse(time).success);
    const field = `${day}.${missing === 0 ? 'opens' : 'closes'}`;
    if (missing >= 0) throw new Refusal(`Give both times for ${day}, or untick it.`, { field });
    if (span[1] <= span[0]) throw new Refusal(`${day} must close after it opens.`, { field });
  });
  return isDefaultWeek(week) ? undefined : week;
}

/** A field that is empty, or is as it started, goes on following its default. */
export function readBrandForm(form: Form): { name: string; look: Look } {
  const name = line(form, 'name');
  if (!name) throw new Refusal('The name cannot be empty.', { field: 'name' });
  return {
    name,
    look: {
      accent: accentOf(form),
      logo: pictureOf(form, 'logo'),
      icon: pictureOf(form, 'icon'),
      picture: pictureOf(form, 'picture'),
      headline: line(form, 'headline'),
      ending: line(form, 'ending'),
      intro: line(form, 'intro'),
      hours: hoursOf(form),
    },
  };
}
