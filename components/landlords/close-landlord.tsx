import { PageSection } from '#components/admin/page-section';
import { ActionButton } from '#components/forms/action-button';
import type { FormAction } from '#lib/domain/forms/outcome';

type Props = { landlord: { id: string; name: string }; action: FormAction };

export function CloseLandlord({ landlord: { id, name }, action }: Props) {
  return (
    <PageSection
      title="Close this landlord"
      note="Every member’s access ends at once. Their public page and the changes that wait are deleted. Their spaces stay on the site, and the desk takes over their sheets and conversations."
    >
      <ActionButton action={action} fields={{ id }} confirm={`Close ${name}? This cannot be undone.`}>
        Close landlord
      </ActionButton>
    </PageSection>
  );
}
