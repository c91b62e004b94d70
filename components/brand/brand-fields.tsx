'use client';

import { useRef, useState, type ChangeEvent } from 'react';
import { PageSection } from '#components/admin/page-section';
import { BodyField } from '#components/articles/admin/body-field';
import { SubmitButton } from '#components/forms/submit-button';
import { TextArea, TextField } from '#components/ui/field';
import { BRICK, readColour } from '#lib/domain/brand/accent';
import type { Blanks } from '#lib/domain/brand/blanks';
import { hoursText, typedWeek } from '#lib/domain/brand/hours';
import { DEFAULT_HERO } from '#lib/domain/brand/look';
import { LEAST_ICON_PIXELS, LIMITS } from '#lib/domain/site/look-limits';
import type { Look, Picture } from '#lib/domain/site/look-schema';
import { BrandPicture, type PictureKind } from './brand-picture';
import { BrandPreview } from './brand-preview';
import { HoursFields } from './hours-fields';

type Props = { name: string; look: Look; about: string; blanks: Blanks };

/** What the form holds so far, as far as it can be shown. The server checks it when it is saved. */
function typedIn(form: HTMLFormElement) {
  const fields = Object.fromEntries(new FormData(form));
  const words = (name: string) => String(fields[name] ?? '').trim() || undefined;
  const accent = readColour(words('accent') ?? '') ?? BRICK.light;
  return {
    name: words('name') ?? '',
    accent: accent === BRICK.light ? undefined : accent,
    headline: words('headline'),
    ending: words('ending'),
    intro: words('intro'),
    hours: typedWeek(fields).map((span) => (span?.every(Boolean) ? span : null)),
  };
}

/** A brand's fields, beside a preview that follows them. */
export function BrandFields({ name: savedName, look: saved, about, blanks }: Props) {
  const [{ name, ...look }, setShown] = useState({ name: savedName, ...saved });
  const accentInput = useRef<HTMLInputElement>(null);

  function follow({ currentTarget }: ChangeEvent<HTMLElement>) {
    const typed = typedIn(currentTarget.closest('form')!);
    setShown((shown) => ({ ...shown, ...typed }));
  }
  const pictureField = (kind: PictureKind) => ({
    kind,
    value: look[kind],
    onChange: (picture?: Picture) => setShown((shown) => ({ ...shown, [kind]: picture })),
  });
  const heroField = (field: keyof typeof DEFAULT_HERO) => ({
    name: field,
    defaultValue: saved[field],
    placeholder: field === 'ending' && look.headline ? undefined : DEFAULT_HERO[field],
    maxLength: LIMITS[field],
    isOptional: true,
  });

  return (
    <div onChange={follow} className="grid grid-cols-1 items-start gap-x-10 gap-y-8 xl:grid-cols-[1fr_26rem]">
      <div className="grid grid-cols-1 gap-8">
        <PageSection title="Name and colour">
          <TextField label="Site name" name="name" defaultValue={savedName} maxLength={LIMITS.name} />
          <div className="grid grid-cols-[1fr_auto] items-start gap-3">
            <TextField
              ref={accentInput}
              label="Accent colour"
              name="accent"
              defaultValue={saved.accent}
              placeholder={BRICK.light}
              spellCheck={false}
              isOptional
              hint="For buttons, links and highlights. Where it would be hard to read, a darker or lighter shade of it is used."
            />
            <input
              type="color"
              aria-label="Pick the accent"
              value={look.accent ?? BRICK.light}
              onChange={({ target }) => void (accentInput.current!.value = target.value)}
              className="input mt-6 h-11 w-16 cursor-pointer p-1"
            />
          </div>
        </PageSection>
        <PageSection title="Logo and icon" note="PNG, JPEG or WebP. Save an SVG as a PNG first.">
          <BrandPicture
            {...pictureField('logo')}
            label="Logo"
            hint="Takes the place of the icon and name. Wide and transparent is best"
          />
          <BrandPicture
            {...pictureField('icon')}
            label="Icon"
            hint={`For tabs and home screens. Square, ${LEAST_ICON_PIXELS} pixels or more`}
          />
        </PageSection>
        <PageSection title="Top of the home page" note="Leave a field empty for the default.">
          <TextField label="Headline" {...heroField('headline')} />
          <TextField label="Its last words, in the accent" {...heroField('ending')} />
          <TextArea label="Opening words" rows={2} {...heroField('intro')} />
          <BrandPicture
            {...pictureField('picture')}
            label="Picture"
            hint="Shown at 16:9 on wide screens, and in shared links"
          />
        </PageSection>
        <PageSection title="Hours" note="In New York time. With no day ticked, they read “by appointment”.">
          <HoursFields week={saved.hours} />
        </PageSection>
        <PageSection title="About page" note="Your services and contacts follow it. Empty it for the default.">
          <BodyField initial={about} blanks={{ ...blanks, name, hours: hoursText(look.hours) }} />
        </PageSection>
      </div>
      <div className="grid grid-cols-1 gap-3 xl:sticky xl:top-4">
        <BrandPreview name={name} look={look} />
        <SubmitButton pending="Saving...">Save brand</SubmitButton>
      </div>
    </div>
  );
}
