import { Fragment, type ComponentProps } from 'react';
import { NEIGHBORHOOD_LIST, NeighborhoodNames } from '#components/admin/neighborhood-names';
import { FoldedSection, FormCell, FormSection, RecordLayout } from '#components/admin/record-layout';
import { Form } from '#components/forms/form';
import { PhotoField } from '#components/photos/photo-field';
import { ChoiceField, TextArea, TextField } from '#components/ui/field';
import { FACT_FIELD_NAMES, FACTS_SECTION } from '#lib/domain/facts/fact-fields';
import { describedWords } from '#lib/domain/facts/fact-rows';
import type { FormAction } from '#lib/domain/forms/outcome';
import type { ListingToEdit } from '#lib/domain/listings/admin-shapes';
import { MAX_IMAGES } from '#lib/domain/listings/cells/image-links';
import type { ListingInput, PartName } from '#lib/domain/listings/field-lists';
import { inputAnchor } from '#lib/domain/listings/lacks';
import { LANDLORD_PARTS, LISTING_PARTS, PART_NAMES } from '#lib/domain/listings/listing-parts';
import type { ListingText } from '#lib/domain/listings/listing-text';
import { currentData, overriddenParts, RENT_CHANGES } from '#lib/domain/listings/managed-listing';
import type { Doubt } from '#lib/domain/listings/typed-space';
import { changedParts, proposedText, revisionOf } from '#lib/domain/spaces/proposal';
import type { Proposal } from '#lib/domain/spaces/shapes';
import { CONTROLS, formSections, partText } from './form-layout';
import { EditedBy, OverrideNote } from './override-note';

type InputProps = { name: ListingInput; value: string; pictures: ListingToEdit['pictures']; isLandlords?: boolean };

function Input({ name, value, pictures, isLandlords }: InputProps) {
  const { width, choices, rows, ...control } = CONTROLS[name];
  if (name === 'images' || name === 'floorPlan') {
    const initial = (value ? value.split('\n') : []).map((url) => ({ url, photo: null, ...pictures[url] }));
    const kind = name === 'images' ? { noun: 'photo', limit: MAX_IMAGES } : { noun: 'floor plan', limit: 1 };
    return <PhotoField label={control.label} {...{ name, initial, isLandlords, ...kind }} />;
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

type NoteProps = { listing: ListingToEdit; name: PartName; proposal?: Proposal };

/** Under a part: what stands behind the value that is shown, and who put it there. */
function PartNote({ listing, name, proposal }: NoteProps) {
  if (proposal && changedParts(listing, proposal).includes(name))
    return (
      <div id={`edited-${name}`} className="mt-1.5 scroll-mt-32 border-l-2 border-ink pl-2.5 text-sm">
        <p className="line-clamp-4 wrap-anywhere">
          <strong>{proposal.state === 'waiting' ? 'In review.' : 'Declined.'}</strong>{' '}
          <span className="text-muted">The listing says</span> {partText(proposedText(listing), name)}
        </p>
        <EditedBy {...{ listing, name }} />
      </div>
    );
  if (overriddenParts(listing).includes(name)) return <OverrideNote {...{ listing, name }} />;
  // Every value of a space that was added by hand starts as an edit, which says nothing.
  const isRetyped = LISTING_PARTS[name].columns.some(
    (column) => JSON.stringify(currentData(listing)[column] ?? null) !== JSON.stringify(listing.stated[column] ?? null),
  );
  return isRetyped && <EditedBy {...{ listing, name }} />;
}

type Props = {
  action: FormAction;
  /** Absent for a new one, which `start` may give its first values, and `pictures` their copies. */
  listing?: ListingToEdit;
  start?: Partial<ListingText>;
  pictures?: ListingToEdit['pictures'];
  doubts?: Doubt[];
  /** Makes it a landlord's form, which shows their `proposal` on top of the listing. */
  landlord?: { isReviewed: boolean };
  proposal?: Proposal;
};

function saveLabelOf({ listing, landlord, proposal }: Props) {
  if (landlord?.isReviewed) return 'Send for review';
  if (!listing) return landlord ? 'Add space' : 'Add listing';
  return proposal ? 'Save and publish' : 'Save';
}

const Section = (props: ComponentProps<typeof FoldedSection>) =>
  props.title === FACTS_SECTION ? <FoldedSection {...props} /> : <FormSection {...props} />;

export function ListingForm(props: Props) {
  const { action, listing, start, doubts = [], landlord, proposal } = props;
  const text = { ...proposedText(listing, proposal), ...start };
  const pictures = { ...props.pictures, ...proposal?.pictures, ...listing?.pictures };
  const revision = proposal && revisionOf(proposal);
  const described = describedWords({ description: text.description, amenities: text.amenities.split(', ') });
  const filled = FACT_FIELD_NAMES.filter((name) => text[name] || described[name]).length;
  const changed = listing && proposal ? changedParts(listing, proposal) : [];
  const fold = {
    summary: `Ceilings, power, water, hours and more (${filled} of ${FACT_FIELD_NAMES.length} known)`,
    isOpen: changed.some((part) => LISTING_PARTS[part].section === FACTS_SECTION),
  };
  return (
    <Form
      key={`${listing?.version} ${revision}`}
      action={action}
      fields={{ ...(listing && { id: listing.id, version: listing.version }), ...(revision && { revision }) }}
      report="floating"
    >
      <RecordLayout text={text} saveLabel={saveLabelOf(props)}>
        <NeighborhoodNames />
        {formSections(landlord ? LANDLORD_PARTS : PART_NAMES).map(({ parts, ...section }) => (
          <Section key={section.title} {...section} {...fold}>
            {parts.map((part) => {
              const { inputs } = LISTING_PARTS[part];
              const note = listing && <PartNote {...{ listing, proposal }} name={part} />;
              return (
                <Fragment key={part}>
                  {inputs.map((name) => (
                    <FormCell key={name} id={inputAnchor(name)} width={CONTROLS[name].width}>
                      <Input {...{ name, pictures }} value={text[name]} isLandlords={!!landlord} />
                      {!text[name] && described[name] && (
                        <p className="mt-1 text-sm text-muted">Read from {described[name]}</p>
                      )}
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
                        defaultValue={proposal?.rentChange}
                        choices={Object.entries(RENT_CHANGES)}
                      />
                    </FormCell>
                  )}
                </Fragment>
              );
            })}
          </Section>
        ))}
      </RecordLayout>
    </Form>
  );
}
