/** What may become of a tab of a workbook. */
export const TAB_USES = {
  read: 'Read its spaces',
  'coming-soon': 'Read as coming soon',
  pending: 'Read as pending',
  leased: 'Read as leased',
  'left-out': 'Leave out',
};
export type TabUse = keyof typeof TAB_USES;
