import { trends } from '../../routes';

export const revalidate = 0;
export const generateMetadata = trends.metadata;
export default trends.Twin;
