import type { ComponentProps } from 'react';
import { NEIGHBORHOOD_LIST, NeighborhoodNames } from '#components/admin/neighborhood-names';
import { FormCell, FormSection, RecordLayout, type CellWidth } from '#components/admin/record-layout';
import { Form } from '#components/forms/form';
import { PhotoField } from '#components/photos/photo-field';
import { ChoiceField, TextArea, TextField } from '#components/ui/field';
import { buildingText, FACT_INPUTS } from '#lib/domain/buildings/building-form';
import type { BuildingToEdit } from '#lib/domain/buildings/shapes';
import type { FormAction } from '#lib/domain/forms/outcome';
import { BOROUGH_CHOICES } from '#lib/domain/places/boroughs';

export function BuildingForm({ action, building }: { action: FormAction; building?: BuildingToEdit }) {
  const text = buildingText(building);
  const lot: Record<string, unknown> = building?.lot ?? {};
  const photos = building?.photo ? [{ url: text.photo ?? '', photo: building.photo }] : [];

  const input = (name: string, label: string, width?: CellWidth, more?: ComponentProps<'input'>) => (
    <FormCell key={name} width={width}>
      <TextField {...{ name, label }} defaultValue={text[name]} required={false} autoComplete="off" {...more} />
      {building && name !== 'address' && name in building.edits && (
        <p className="mt-1.5 border-l-2 border-brick pl-2.5 text-sm text-muted">Edited. Empty it to undo that.</p>
      )}
      {name in FACT_INPUTS && Boolean(lot[name]) && (
        <p className="mt-1 text-sm text-muted">
          {building?.is_sample ? 'The sample says' : 'The city says'} {String(lot[name])}
        </p>
      )}
    </FormCell>
  );

  return (
    <Form
      key={building?.edit_version}
      action={action}
      fields={building && { id: building.id, version: building.edit_version }}
      report="floating"
    >
      <RecordLayout text={text} saveLabel={building ? 'Save' : 'Add building'}>
        <NeighborhoodNames />
        <FormSection title="Place" note="Every space in the building shows this neighborhood.">
          {input('address', 'Address', 'whole', { required: true })}
          {input('neighborhood', 'Neighborhood', 'third', { list: NEIGHBORHOOD_LIST })}
          {!building && (
            <FormCell>
              <ChoiceField
                name="borough"
                label="Borough"
                choices={[['', 'From the neighborhood'], ...Object.entries(BOROUGH_CHOICES)]}
              />
            </FormCell>
          )}
          {input('postal_code', 'ZIP code')}
        </FormSection>
        <FormSection title="Its page" note="Switching the page off leaves the building’s spaces on the site.">
          {input('name', 'Name', 'half')}
          <FormCell width="half">
            <ChoiceField
              name="is_active"
              label="Page"
              defaultValue={text.is_active}
              choices={Object.entries({ yes: 'Active', no: 'Switched off' })}
            />
          </FormCell>
          <FormCell width="whole">
            <TextArea
              name="description"
              label="Description"
              rows={5}
              required={false}
              defaultValue={text.description}
            />
          </FormCell>
          <FormCell width="whole">
            <PhotoField name="photo" label="Photo" noun="photo" limit={1} initial={photos} />
          </FormCell>
        </FormSection>
        <FormSection
          title="Position"
          note="It places the building and its spaces on the map, and decides their trains."
        >
          {input('latitude', 'Latitude')}
          {input('longitude', 'Longitude')}
        </FormSection>
        <FormSection title="City numbers" note="They decide which tax lot and permits the page shows.">
          {input('bbl', 'Tax lot (BBL)')}
          {input('bin', 'Building (BIN)')}
        </FormSection>
        <FormSection
          title="Facts"
          note="Fill one in only to add to or correct the city’s. The page then credits it to you."
        >
          {Object.entries(FACT_INPUTS).map(([name, { label }]) => input(name, label))}
        </FormSection>
      </RecordLayout>
    </Form>
  );
}
