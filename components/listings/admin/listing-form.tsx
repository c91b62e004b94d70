import { Fragment } from 'react';
import { NEIGHBORHOOD_LIST, NeighborhoodNames } from '#components/admin/neighborhood-names';
import { FormCell, FormSection, RecordLayout } from '#components/admin/record-layout';
import { Form } from '#components/forms/form';
import { PhotoField } from '#components/photos/photo-field';
import { ChoiceField, TextArea, TextField } from '#components/ui/field';
import type { FormAction } from '#lib/domain/forms/outcome';
import type { ListingToEdit } from '#lib/domain/listings/admin-shapes';
import { MAX_IMAGES } from '#lib/domain/listings/cells/image-links';
import type { ListingInput } from '#lib/domain/listings/field-lists';
import { LISTING_PARTS } from '#lib/domain/listings/listing-parts';
import { listingText, NEW_LISTING_TEXT, type ListingText } from '#lib/domain/listings/listing-text';
import { currentData, overriddenParts, RENT_CHANGES } from '#lib/domain/listings/managed-listing';
import type { Doubt } from '#lib/domain/listings/typed-space';
import { CONTROLS, FORM_SECTIONS } from './form-layout';
import { OverrideNote } from './override-note';

function Input({ name, value, listing }: { name: ListingInput; value: string; listing?: ListingToEdit }) {
  const { width, choices, rows, ...control } = CONTROLS[name];
  if (name === 'images' || name === 'floorPlan') {
    const initial = (value ? value.split('\n') : []).map((url) => ({ url, photo: null, ...listing?.pictures[url] }));
    const kind = name === 'images' ? { noun: 'photo', limit: MAX_IMAGES } : { noun: 'floor plan', limit: 1 };
    return <PhotoField label={control.label} {...{ name, initial, ...kind }} />;
  }
  const field = { ...control, name, defaultValue: value, required: name === 'address', autoComplete: 'off' };
  if (choices)
    return (
      <ChoiceField {...field} choices={Object.entries(value in choices ? choices : { '': 'Unknown', ...choices })} />
    );
  return rows ? (
    <TextArea {...field} rows={rows} />
  ) : (
    <TextField {...field} list={name === 'neighborhood' ? NEIGHBORHOOD_LIST : undefined} />
  );
}

type Props = {
  action: FormAction;
  /** Absent for a new one, which `start` may give its first values. */
  listing?: ListingToEdit;
  start?: Partial<ListingText>;
  doubts?: Doubt[];
};

export function ListingForm({ action, listing, start, doubts = [] }: Props) {
  const text = listing ? listingText(currentData(listing)) : { ...NEW_LISTING_TEXT, ...start };
  const overridden = listing ? overriddenParts(listing) : [];
  return (
    <Form
      key={listing?.version}
      action={action}
      fields={listing && { id: listing.id, version: listing.version }}
      report="floating"
    >
      <RecordLayout text={text} saveLabel={listing ? 'Save' : 'Add listing'}>
        <NeighborhoodNames />
        {FORM_SECTIONS.map(({ parts, ...section }) => (
          <FormSection key={section.title} {...section}>
            {parts.map((part) => {
              const { inputs } = LISTING_PARTS[part];
              const note = listing && overridden.includes(part) && <OverrideNote listing={listing} name={part} />;
              return (
                <Fragment key={part}>
                  {inputs.map((name) => (
                    <FormCell key={name} width={CONTROLS[name].width}>
                      <Input {...{ name, listing }} value={text[name]} />
                      {doubts.flatMap(({ field, message }) =>
                        field === name ? (
                          <p key={message} className="mt-1 text-sm text-brick">
                            {message}.
                          </p>
                        ) : (
                          []
                        ),
                      )}
                      {name === inputs[0] && note}
                    </FormCell>
                  ))}
                  {part === 'reducedRent' && listing?.rent && (
                    <FormCell width="whole">
                      <ChoiceField
                        name="rentChange"
                        label="A changed figure is"
                        choices={Object.entries(RENT_CHANGES)}
                      />
                    </FormCell>
                  )}
                </Fragment>
              );
            })}
          </FormSection>
        ))}
      </RecordLayout>
    </Form>
  );
}
