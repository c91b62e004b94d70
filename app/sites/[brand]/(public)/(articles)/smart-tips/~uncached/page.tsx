import { filteredListPage, listMetadata } from '../../routes';

export const revalidate = 0;
export const generateMetadata = listMetadata('tip', false);
export default filteredListPage('tip');
