import { dollars } from '#lib/domain/format';
import { area, days, money, percent, signedPercent } from './formats';

/** What a snapshot can state, by its column in market_snapshots. */
export const MEASURES = {
  asking_rent: { heading: 'Asking rent per sq ft', format: money },
  rent_growth: { heading: 'Rent growth in a year', format: signedPercent },
  vacancy_rate: { heading: 'Vacancy', format: percent },
  occupancy_rate: { heading: 'Occupancy', format: percent },
  inventory: { heading: 'Inventory', format: area },
  available_space: { heading: 'Available space', format: area },
  net_absorption: { heading: 'Net absorption', format: area },
  under_construction: { heading: 'Under construction', format: area },
  loft_monthly_rent: { heading: 'Creative loft rent a month', format: dollars },
  office_rent_low: { heading: 'Office rent from', format: money },
  office_rent_high: { heading: 'Office rent to', format: money },
  days_on_market: { heading: 'Days on market', format: days },
  renewal_rate: { heading: 'Lease renewal rate', format: percent },
  sale_price: { heading: 'Sale price per sq ft', format: dollars },
  cap_rate: { heading: 'Cap rate', format: percent },
};
export type Measure = keyof typeof MEASURES;
export const MEASURE_KEYS = Object.keys(MEASURES) as Measure[];
