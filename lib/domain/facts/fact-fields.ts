// Plain data, since the landlord's form loads it in the browser. read-statement.ts reads what is typed.
import type { Field } from '#lib/domain/listings/field-spec';

export const FACTS_SECTION = 'Working here';
export const STATEMENT_LIMIT = 300;

/** The first of `headings` names it in the template and the export. */
const stated = (label: string, example: string, headings: string) => {
  const [heading = ''] = headings.split(',');
  const placeholder = `e.g. ${example}`;
  return {
    label,
    section: FACTS_SECTION,
    kind: 'statement',
    isReadInRow: true,
    // They are stored together, and the API gives what they were read as.
    isPublic: false,
    headings,
    exportHeading: heading,
    isList: true,
    keepsPlaceholders: true,
    control: { placeholder, width: 'half' },
    landlord: { placeholder, limit: STATEMENT_LIMIT },
    template: [heading.replace(/\b(?!and|or)\w/g, (letter) => letter.toUpperCase()), example],
  } as const satisfies Field;
};

/** In the order of `private.fact_fields`: where two give one fact, the later wins. */
export const FACT_FIELDS = {
  ceilingHeight: stated(
    'Ceiling height',
    '14 ft',
    'ceiling height, ceiling, ceilings, ceiling heights, clear height, ceiling ht, clg ht, slab height',
  ),
  power: stated(
    'Power',
    '200 amps, 3-phase',
    'power, electrical, electric, electricity, electrical service, power supply, amps, amperage, volts, voltage, phase, 3 phase, three phase, 3 phase power, three phase power',
  ),
  floorLoad: stated(
    'Floor load',
    '125 psf',
    'floor load, floor loading, live load, floor load capacity, floor capacity',
  ),
  doorSize: stated(
    'Door size',
    '8 x 10 ft',
    'door size, door, doors, door dimensions, door width, loading door, roll up door, overhead door',
  ),
  freight: stated(
    'Freight elevator',
    '6 x 8 ft, 4,000 lb',
    'freight elevator, freight, freight size, freight elevator size, freight dimensions, freight capacity, freight elevator capacity',
  ),
  plumbing: stated(
    'Water and drains',
    'Sink in unit, floor drain',
    'water and drains, water, plumbing, running water, water in unit, sink, slop sink, utility sink, sink in unit, drain, drains, floor drain, floor drains',
  ),
  airflow: stated('Ventilation', 'Exhaust fan', 'ventilation, exhaust, ventilated, venting, exhaust fan'),
  accessHours: stated(
    'Hours of access',
    '7am to 10pm',
    'access hours, hours of access, access, hours, building hours, building access, 24/7, 24/7 access, 24 hour access, 24hr access',
  ),
  noiseRules: stated(
    'Noise',
    'OK until 9pm',
    'noise, noise rules, noise policy, noise allowed, noise ok, noise restrictions',
  ),
  // One part, so that an edit which allows some work also answers the sheet that barred it.
  allowedWork: {
    ...stated(
      'Work allowed',
      'Ceramics, woodworking',
      'allowed uses, allowed use, uses allowed, permitted uses, permitted use, allowed work, work allowed, uses, suitable uses, suitable for, ideal for',
    ),
    noun: 'allowed and barred work',
  },
  barredWork: {
    ...stated(
      'Work not allowed',
      'Kilns, music',
      'prohibited uses, prohibited use, prohibited, barred work, barred uses, not allowed, uses not allowed, work not allowed, restricted uses, use restrictions',
    ),
    part: 'allowedWork',
  } as const,
  stepFree: stated(
    'Step-free access',
    'Yes',
    'step free, step free access, wheelchair accessible, wheelchair access, ada, ada accessible, ada compliant, accessible, accessibility',
  ),
  tenure: stated(
    'Private, shared or sublet',
    'Private, sublet until June 2028',
    'private or shared, private shared, private shared or sublet, private shared sublet, tenure, shared, shared space, private space, sublet, sublease, direct sublease, direct or sublease, lease type, sublet until, sublease until, sublease end, sublease end date, sublease expiration',
  ),
  includedCosts: stated(
    'Costs included',
    'Heat included, electric extra',
    'included in rent, included, includes, rent includes, included costs, costs included, utilities, utilities included, included utilities, not included',
  ),
};

export type FactField = keyof typeof FACT_FIELDS;
export const FACT_FIELD_NAMES = Object.keys(FACT_FIELDS) as FactField[];
