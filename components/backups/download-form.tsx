'use client';

import { Form } from '#components/forms/form';
import type { FormAction } from '#lib/domain/forms/outcome';
import { PasswordField } from './password-field';

export function DownloadForm({ name, allow }: { name: string; allow: FormAction }) {
  return (
    <Form
      action={allow}
      fields={{ name }}
      isRepeatable
      resets
      aria-label="Download"
      className="grid max-w-sm gap-4"
      onDone={() => window.open(`/api/admin/backups/${name}`, '_self')}
    >
      <PasswordField />
      <button className="button w-fit">Download</button>
    </Form>
  );
}
