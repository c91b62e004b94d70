import { Checkbox } from '#components/ui/checkbox';
import { TextArea, TextField } from '#components/ui/field';
import type { SettingField, TextInput } from '#lib/domain/site/setting-fields';

type Props<Field> = { name: string; field: Field; value: unknown };

function Input({ name, field: { kind, label, help, isOptional }, value }: Props<TextInput>) {
  const input = {
    label,
    name,
    isOptional,
    defaultValue: String(value ?? ''),
    'aria-describedby': help && `${name}-help`,
  };
  // The server says what is wrong, since a browser cannot point at an input in a hidden banner.
  return (
    <div className={kind === 'paragraph' ? 'col-span-full' : undefined}>
      {kind === 'paragraph' ? (
        <TextArea {...input} required={false} rows={Math.max(4, input.defaultValue.split('\n').length)} />
      ) : (
        <TextField {...input} required={false} inputMode={kind === 'number' ? 'numeric' : kind} />
      )}
      {help && (
        <p id={`${name}-help`} className="mt-1 text-sm text-muted">
          {help}
        </p>
      )}
    </div>
  );
}

/** `fallback` fills a group that is off, for when it is switched on. */
export function SettingControl({ name, field, value, fallback }: Props<SettingField> & { fallback: unknown }) {
  if (field.kind !== 'switch' && field.kind !== 'group') return <Input {...{ name, field, value }} />;
  const toggle = (
    <>
      <Checkbox name={name} defaultChecked={Boolean(value)} aria-describedby={`${name}-help`}>
        <b className="font-semibold">{field.label}</b>
      </Checkbox>
      <p id={`${name}-help`} className="-mt-1 pl-7.5 text-sm text-muted">
        {field.help}
      </p>
    </>
  );
  if (field.kind === 'switch') return <div>{toggle}</div>;
  const parts = (value || fallback) as Record<string, string | undefined>;
  return (
    <fieldset aria-label={field.label} className="group min-w-0">
      {toggle}
      <div className="mt-4 hidden gap-4 group-has-checked:grid sm:grid-cols-2 sm:pl-7.5">
        {Object.entries(field.parts).map(([part, input]) => (
          <Input key={part} name={`${name}.${part}`} field={input} value={parts[part]} />
        ))}
      </div>
    </fieldset>
  );
}
