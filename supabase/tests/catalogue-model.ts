// The rules of the catalogue in plain lists, for catalogue.db.test.ts to hold the database against.

const isOffered = ({ status }) => status === 'available';
const preference = ({ status, photo }) => ({ available: 3, pending: 1, leased: 0 })[status] * 2 + (photo ? 1 : 0);
const placeOf = ({ address, suite, floor, size }) => `${address} ${suite || `${floor} ${size}`}`;
const keyOf = (space) => space.id || placeOf(space);

/** The item with the highest first rank, then the highest second, and so on. */
const best = (items, ranks) =>
  items
    .toSorted(
      (a, b) =>
        ranks(b)
          .map((rank, n) => rank - ranks(a)[n])
          .find(Boolean) ?? 0,
    )
    .at(0);

const corrects = (after, before) =>
  after.address === before.address &&
  after.floor === before.floor &&
  !(after.id && before.id) &&
  !(after.suite && before.suite) &&
  Math.abs(after.size - before.size) <= before.size / 10;

export class CatalogueModel {
  /** Each as { source, space, listing, isListed, position, changedAt, claim }. They are replaced, never changed. */
  rows = [];
  listings = [];
  /** By source, its rows before each import that can be undone. */
  past = {};
  /** By those rows, the edits of a status that the import came to agree with. No other field's values repeat. */
  released = new Map();
  clock = 0;

  headOf = (listing) => (listing.keptIn ? this.headOf(listing.keptIn) : listing);
  duplicatesOf = (head) => this.listings.filter((other) => other !== head && this.headOf(other) === head);
  rowsOf = (listing) => this.rows.filter((row) => row.listing === listing);
  listedBy = (source) =>
    this.rows.filter((row) => row.source === source && row.isListed).toSorted((a, b) => a.position - b.position);

  speaker = (listing, duplicates = this.duplicatesOf(listing)) =>
    best([listing, ...duplicates].flatMap(this.rowsOf), (row) => [
      row.isListed,
      row.listing === listing,
      row.isListed && row.claim,
      row.isListed && preference(row.space),
      row.changedAt,
      -row.position,
    ]);

  claimOf = (listing) => this.speaker(listing, []).claim;
  editsOf = (listing) => (listing.edits[this.claimOf(listing)] ??= {});

  terms(listing) {
    const duplicates = this.duplicatesOf(listing).toSorted((a, b) => a.mergedAt - b.mergedAt);
    const { space } = this.speaker(listing);
    const photo = [space, ...duplicates.map((duplicate) => this.terms(duplicate))].find((each) => each.photo)?.photo;
    return { ...space, photo, ...this.editsOf(listing) };
  }

  onOffer = () => this.listings.filter((listing) => !listing.keptIn && this.speaker(listing).isListed);
  published = () => this.onOffer().filter(({ isDeleted }) => !isDeleted);

  /** The listing of each space of a sheet that has one already. */
  match(source, spaces) {
    const own = this.rows.filter((row) => row.source === source);
    const found = new Map(
      spaces.map((space) => [space, own.find((row) => keyOf(row.space) === keyOf(space))?.listing]),
    );
    const isFree = ({ listing }) => ![...found.values()].includes(listing);
    const unmatched = () => spaces.filter((space) => !found.get(space));

    for (const space of unmatched()) {
      const same = this.rows.filter((row) => row.source !== source && placeOf(row.space) === placeOf(space));
      found.set(space, best(same.filter(isFree), (row) => [row.isListed, row.changedAt])?.listing);
    }
    const leaving = this.listedBy(source).filter(isFree);
    for (const space of unmatched()) {
      const row = leaving.find((row) => corrects(space, row.space));
      if (row && this.rowsOf(row.listing).every((other) => other === row || !other.isListed))
        found.set(space, row.listing);
    }
    return found;
  }

  claimFor(space, listing, own) {
    const isStarting = !own?.isListed || (own.space.status === 'leased' && isOffered(space));
    if (isStarting && this.speaker(listing).space.landlord === space.landlord) return this.claimOf(listing);
    return isStarting && isOffered(space) ? this.clock : (own?.claim ?? 0);
  }

  /** Returns what the import does to the site. */
  import(source, spaces) {
    const changedAt = ++this.clock;
    const said = () => new Map(this.onOffer().map((listing) => [listing, this.speaker(listing).space]));
    const [before, former] = [said(), this.rows.filter((row) => row.source === source)];

    const matches = [...this.match(source, spaces)].map(([space, known], position) => {
      const own = former.find((row) => row.listing === known);
      if (own?.isListed && own.space === space) return own.position === position ? own : { ...own, position };
      const claim = known ? this.claimFor(space, known, own) : 0;
      return { source, space, listing: known ?? { edits: {} }, isListed: true, position, changedAt, claim };
    });
    const left = former
      .filter(({ listing }) => !matches.some((row) => row.listing === listing))
      .map((row) => (row.isListed ? { ...row, isListed: false, changedAt } : row));
    if ([...matches, ...left].some((row) => !former.includes(row)))
      this.past[source] = [...(this.past[source] ?? []), former].slice(-5);
    const agreed = matches
      .filter(({ listing, space }) => {
        const own = former.find((row) => row.listing === listing);
        const isAlone = this.rowsOf(listing).every((row) => row.source === source || !row.isListed);
        const isNew = !own?.isListed || own.space.status !== space.status;
        return this.listings.includes(listing) && isAlone && isNew && this.editsOf(listing).status === space.status;
      })
      .map(({ listing, space }) => ({ listing, status: space.status, claim: this.claimOf(listing), changedAt }));
    this.replace(source, [...matches, ...left]);
    const released = agreed.filter(({ listing, claim }) => this.claimOf(listing) === claim);
    for (const { listing } of released) delete this.editsOf(listing).status;
    this.released.set(former, released);

    const after = said();
    return {
      added: [...after.keys()].filter((listing) => !before.has(listing)).length,
      changed: [...after].filter(([listing, space]) => before.has(listing) && before.get(listing) !== space).length,
      withdrawn: [...before.keys()].filter((listing) => !after.has(listing)).length,
    };
  }

  /** Returns the rows that it takes back. */
  undo(source) {
    const former = this.past[source].pop();
    const undone = this.rows.filter((row) => row.source === source && !former.some(({ space }) => space === row.space));
    this.replace(source, former);
    for (const { listing, status, changedAt } of this.released.get(former))
      if (this.listings.includes(listing) && this.claimOf(listing) <= changedAt)
        this.editsOf(listing).status ??= status;
    return undone;
  }

  replace(source, rows) {
    this.rows = [...this.rows.filter((row) => row.source !== source), ...rows];
    const remaining = new Set(this.rows.map(({ listing }) => listing));
    for (const listing of this.listings)
      if (!remaining.has(listing) || !remaining.has(listing.keptIn)) listing.keptIn = null;
    this.listings = [...remaining];
  }

  merge(kept, duplicate) {
    Object.assign(duplicate, { keptIn: kept, mergedAt: ++this.clock });
  }
}
