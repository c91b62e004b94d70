import { overview } from '../../routes';

export const revalidate = 0;
export const generateMetadata = overview.metadata;
export default overview.Twin;
