import { vacancy } from '../../routes';

export const revalidate = 0;
export const generateMetadata = vacancy.metadata;
export default vacancy.Twin;
