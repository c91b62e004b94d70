import { filteredListPage, listMetadata } from '../../routes';

export const revalidate = 0;
export const generateMetadata = listMetadata('article', false);
export default filteredListPage('article');
