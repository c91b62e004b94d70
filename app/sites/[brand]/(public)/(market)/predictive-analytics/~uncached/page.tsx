import { forecast } from '../../routes';

export const revalidate = 0;
export const generateMetadata = forecast.metadata;
export default forecast.Twin;
