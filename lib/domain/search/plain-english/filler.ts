// Words that say nothing of a space. They are neither searched for nor shown as set aside.
const FILLER = new Set(
  `a about affordable all allow allowed allows also am an and any anyone anything anywhere approx approximately are
  area areas around as at be best between big borough both budget business but by can cheap close closer
  commercial company could currently decent do does either etc find finding fit fits for from get give good got
  great has have having hello help here hey hi hoping how huge i id ideal ideally if im in included includes
  including inexpensive interested into is it its ive just kind large lease leasing let like list listing listings
  located location look lookin looking love may maybe me might month monthly much must my near nearby need needed
  needs neighborhood neighborhoods next nice of ok okay on ones only option options or our per perhaps place
  places please pls plus possible prefer preferably preferred price priced properties property range really rent
  rental rentals renting required roughly search searching see seeking should show size small so some someplace
  something somewhere space spaces spacious spot spots startup suitable suite suites team tell thanks that thats
  the there theres these this those tiny to too total trying type unit units us very vicinity want wanted wants
  was we what whats where which who will with within workspace workspaces would you your
  biggest cheapest largest newest smallest`.split(/\s+/),
);
// Without their apostrophes these are words of their own.
const CONTRACTIONS = /^we['’](re|d|ve|ll)$/i;

export const isFiller = (word: string): boolean =>
  FILLER.has(word.toLowerCase().replace(/['’]/g, '')) || CONTRACTIONS.test(word);

// More of the same, but these may be part of a name, as in 'New Lots' and 'First Avenue'.
const SMALL_TALK = new Set(
  `actually again enough happy stay allergic already anymore anybody ask asking avoid away basically been before being bonus cannot cant check checking
  cost costs couple curious definitely details did distance dont each else ever everyone except fairly few found go going
  heard her his info information iso know leads lots more move moving new no non nor not nothing now off offer one open other out own
  pay plenty pretty probably quite rather recommend right saw seen several share shared sharing should since soon spend
  station steps still stop stuff subway suggest super taken than thank their them then they thing things think thinking though today
  tomorrow train transit up urgent urgently w walk walkable walking well were when while why without wonder wondering work works yet`.split(
    /\s+/,
  ),
);

export const isSmallTalk = (word: string): boolean => SMALL_TALK.has(word.toLowerCase().replace(/['’]/g, ''));
