import { ActionButton } from '#components/forms/action-button';
import { clearSampleAction } from './actions';

export const ClearSample = () => (
  <ActionButton
    action={clearSampleAction}
    confirm="Clear all the sample data? The site will have no listings until you add some."
  >
    Clear the sample data
  </ActionButton>
);
