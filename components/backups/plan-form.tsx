'use client';

import { useState } from 'react';
import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { Checkbox } from '#components/ui/checkbox';
import { ChoiceField, TextField } from '#components/ui/field';
import type { Place } from '#lib/domain/backups/place';
import { NIGHT_HOUR, type Retention } from '#lib/domain/backups/schedule';
import type { FormAction } from '#lib/domain/forms/outcome';
import { PasswordField } from './password-field';

const PLACES: Record<Place['kind'], string> = {
  'data-folder': 'The site’s data folder',
  folder: 'Another folder on the server',
  bucket: 'An S3-compatible bucket',
};
const PAIR = 'grid gap-4 sm:grid-cols-2';

type Props = {
  plan: Retention & { place: Place; is_daily: boolean; version: number };
  /** The places in which backups would last on this host. */
  kinds: Place['kind'][];
  ownFolder: string;
  hasKeys: boolean;
  save: FormAction;
};

export function PlanForm({ plan: { place, ...plan }, kinds, ownFolder, hasKeys, save }: Props) {
  const saved = kinds.includes(place.kind) ? place.kind : 'bucket';
  const [kind, setKind] = useState<string>(saved);
  const bucket = place.kind === 'bucket' ? place : undefined;
  const keyHint = hasKeys ? 'A key is saved. Leave both empty to keep it.' : 'Stored encrypted, and never shown again.';
  return (
    <Form
      action={save}
      fields={{ version: plan.version }}
      draft={false}
      aria-label="Backup plan"
      className="grid gap-4 rounded-md border bg-surface p-4 sm:p-5"
    >
      <ChoiceField
        label="Keep backups in"
        name="kind"
        value={kind}
        onChange={(event) => setKind(event.target.value)}
        choices={kinds.map((value) => [value, PLACES[value]])}
        hint={
          kind === 'data-folder' && (
            <>
              Backups in <span className="wrap-anywhere">{ownFolder}</span> undo a mistake, but are lost with this
              server. Those in a bucket are not.
            </>
          )
        }
      />
      {kind === 'folder' && (
        <TextField
          label="Folder"
          name="path"
          defaultValue={place.kind === 'folder' ? place.path : ''}
          placeholder="/mnt/backups"
          hint="It must exist, and is best on another disk."
        />
      )}
      {kind === 'bucket' && (
        <div className={PAIR}>
          <TextField
            label="Endpoint"
            name="endpoint"
            type="url"
            defaultValue={bucket?.endpoint}
            placeholder="https://s3.us-east-1.amazonaws.com"
          />
          <TextField
            label="Region"
            name="region"
            isOptional
            defaultValue={bucket?.region}
            hint="Needed unless it is Amazon, Cloudflare or Backblaze."
          />
          <TextField label="Bucket" name="bucket" defaultValue={bucket?.bucket} hint="It must be private." />
          <TextField label="Folder in the bucket" name="prefix" isOptional defaultValue={bucket?.prefix} />
          <TextField label="Access key ID" name="accessKeyId" isOptional={hasKeys} autoComplete="off" hint={keyHint} />
          <TextField
            label="Secret access key"
            name="secretAccessKey"
            type="password"
            isOptional={hasKeys}
            autoComplete="new-password"
          />
        </div>
      )}
      <Checkbox name="isDaily" defaultChecked={plan.is_daily}>
        Back up every day, as soon after {NIGHT_HOUR} AM in New York as the site can
      </Checkbox>
      <div className={PAIR}>
        <TextField
          label="Days to keep in full"
          name="keepDays"
          inputMode="numeric"
          defaultValue={plan.keep_days}
          hint="Every backup of the latest days that have one."
        />
        <TextField
          label="Weeks to keep before those"
          name="keepWeeks"
          inputMode="numeric"
          defaultValue={plan.keep_weeks}
          hint="The newest of each. The rest are deleted at the next backup."
        />
        <PasswordField />
      </div>
      <SubmitButton pending="Testing..." className="button button-primary w-fit">
        Test and save
      </SubmitButton>
    </Form>
  );
}
