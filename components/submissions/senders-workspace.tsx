import { Warning } from '#components/imports/section';
import { Link } from '#components/ui/link';
import { landlordHref } from '#lib/domain/landlords/pages';
import type { Workspace } from '#lib/domain/landlords/shapes';

/** Says whose a submission becomes, before it is approved. */
export function SendersWorkspace({ email, workspace }: { email: string; workspace: Workspace | null }) {
  if (!workspace)
    return (
      <p className="mb-4 text-muted wrap-anywhere">
        Approving makes the sender a landlord, whose changes wait for review, and mails {email} a link to the workspace.
      </p>
    );
  const landlord = (
    <Link href={landlordHref(workspace.id)} className="link font-semibold">
      {workspace.name}
    </Link>
  );
  if (!workspace.hasJoined)
    return (
      <p className="mb-4 text-muted wrap-anywhere">
        Approving gives this to {landlord}, and mails {email} a new link to that workspace.
      </p>
    );
  return (
    <Warning title="This did not come from their workspace">
      {email} is a member of {landlord}, but anyone can type an address into the public form. Approving changes that
      landlord’s spaces, and tells each member by mail. If it surprises you, write to that address first.
    </Warning>
  );
}
