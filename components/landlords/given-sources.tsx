import { PageSection } from '#components/admin/page-section';
import { ActionButton } from '#components/forms/action-button';
import { Form } from '#components/forms/form';
import { ChoiceField } from '#components/ui/field';
import { Link } from '#components/ui/link';
import type { FormAction } from '#lib/domain/forms/outcome';
import { sourcePath } from '#lib/domain/imports/run';

type Source = { id: string; name: string };
type Props = {
  landlordId: string;
  owned: (Source & { isSample: boolean })[];
  free: Source[];
  give: FormAction;
  takeBack: FormAction;
};

export function GivenSources({ landlordId: id, owned, free, give, takeBack }: Props) {
  return (
    <PageSection
      title="Sources"
      note="They can change every space of these sheets, and see its contact, even a private one."
    >
      <div className="divide-y rounded-md border bg-surface">
        {owned.length === 0 && <p className="px-4 py-3 text-muted">No sheet is theirs yet.</p>}
        {owned.map(({ id: source, name, isSample }) => (
          <div key={source} className="flex items-center justify-between gap-4 px-4 py-3">
            {isSample ? (
              <p className="font-semibold wrap-anywhere">{name}</p>
            ) : (
              <>
                <Link href={sourcePath(source)} className="link font-semibold wrap-anywhere">
                  {name}
                </Link>
                <ActionButton
                  action={takeBack}
                  fields={{ id, source }}
                  confirm={`Take back ${name}? Its spaces stay on the site, and leave this landlord’s workspace.`}
                  className="whitespace-nowrap"
                >
                  Take back<span className="sr-only"> {name}</span>
                </ActionButton>
              </>
            )}
          </div>
        ))}
        {free.length > 0 && (
          <Form action={give} fields={{ id }} resets className="grid max-w-md gap-3 p-4">
            <ChoiceField
              required
              label="Give them a source"
              name="source"
              choices={[['', 'Select...'], ...free.map((source) => [source.id, source.name] as const)]}
            />
            <button className="button w-fit">Give source</button>
          </Form>
        )}
      </div>
    </PageSection>
  );
}
