import { analysis } from '../../routes';

export const revalidate = 0;
export const generateMetadata = analysis.metadata;
export default analysis.Twin;
