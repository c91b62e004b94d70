export { generateMetadata, WorkRoute as default } from '../work-route';

export const generateStaticParams = () => [];
