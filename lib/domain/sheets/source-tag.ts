const tagOf = (landlordId: string) => ` [${landlordId.slice(0, 8)}]`;

/** Names are unique across the site, so a landlord's carry a tag that they never see. None can then be another's. */
export const taggedName = (name: string, landlordId: string, longest: number) =>
  name.slice(0, longest - tagOf(landlordId).length) + tagOf(landlordId);

export const untaggedName = (name: string) => name.replace(/ \[[0-9a-f]{8}\](?=( \(removed, \w{8}\))?$)/, '');
