import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { NEW_SPACE_PATH } from '#lib/domain/spaces/pages';

export function AddSpaceLink() {
  return (
    <Link href={NEW_SPACE_PATH} className="button button-small button-primary">
      <Icon name="plus" /> Add a space
    </Link>
  );
}
