export const BACKUP_KINDS = {
  daily: 'Daily',
  manual: 'On request',
  'before-restore': 'Before a restore',
  found: 'Found here',
};
