/** The workspace's menu, by the path under /landlord. */
export const WORKSPACE_SECTIONS: Record<string, string> = {
  '': 'Today',
  spaces: 'Spaces',
  sheets: 'Sheets',
  messages: 'Messages',
  tours: 'Tours',
  pipeline: 'Pipeline',
  wanted: 'Space wanted',
  promotions: 'Promotions',
  settings: 'Settings',
};

export const LANDLORDS_PATH = '/admin/landlords';

/** The operator's page of a landlord. */
export const landlordHref = (id: string) => `${LANDLORDS_PATH}/${id}`;
