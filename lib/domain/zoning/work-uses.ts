import type { UseSlug } from '#lib/domain/uses/uses';
import { USE_ROWS as rows, type UseRow } from './use-tables';

/** One way in which the city may class a kind of work. One that `isLastResort` counts only where no other is allowed. */
export type Classing = { as: string; row: UseRow; isLastResort?: true };

/** The Resolution lists uses, not trades, so this matching is the site's own. The Department of Buildings decides. */
export const WORK_USES: Record<UseSlug, Classing[]> = {
  office: [{ as: 'An office', row: rows.offices }],
  'art-studio': [{ as: 'An artist’s studio', row: rows.artStudios }],
  ceramics: [
    { as: 'An artist’s own work', row: rows.artStudios },
    { as: 'Pottery made as a product', row: rows.clay },
  ],
  woodshop: [{ as: 'Furniture, cabinets or millwork', row: rows.wood }],
  metalwork: [
    { as: 'Fabrication, welding or machining', row: rows.metal },
    { as: 'A sculptor’s own work', row: rows.artStudios },
  ],
  jewelry: [{ as: 'Making jewelry', row: rows.miscellaneous }],
  fashion: [
    { as: 'Design alone', row: rows.professionalServices },
    { as: 'Making clothes or textiles', row: rows.apparel },
  ],
  printing: [
    { as: 'A print shop', row: rows.printing },
    { as: 'An artist’s printmaking', row: rows.artStudios },
  ],
  'light-manufacturing': [
    { as: 'Small goods, such as signs, toys or instruments', row: rows.miscellaneous },
    { as: 'Metal goods', row: rows.metal },
    { as: 'Plastic or rubber goods', row: rows.plastics },
  ],
  'photo-film': [
    { as: 'Film and video', row: rows.productionStudios },
    { as: 'A photographer’s studio', row: rows.professionalServices },
  ],
  music: [
    { as: 'Rehearsal', row: rows.artStudios },
    { as: 'Recording', row: rows.productionStudios },
  ],
  'food-production': [
    { as: 'Making food, other than meat, seafood, sugar or animal food', row: rows.food },
    { as: 'Catering', row: rows.catering },
  ],
  therapy: [
    { as: 'A therapist’s office', row: rows.offices },
    { as: 'A licensed practice', row: rows.clinics, isLastResort: true },
  ],
  classes: [
    { as: 'Tutoring and other lessons', row: rows.instruction },
    { as: 'An art, music, dance or drama studio', row: rows.artStudios },
  ],
  fitness: [
    { as: 'A gym or exercise studio', row: rows.fitness },
    { as: 'A dance studio', row: rows.artStudios },
  ],
  salon: [{ as: 'Hair, skin care or tattooing', row: rows.personalCare }],
  showroom: [
    { as: 'Selling to the trade', row: rows.wholesale },
    { as: 'Selling clothes or furniture to the public', row: rows.largeGoodsShops },
  ],
  gallery: [
    { as: 'A gallery', row: rows.galleries },
    { as: 'A non-commercial gallery', row: rows.nonCommercialGalleries, isLastResort: true },
  ],
  retail: [
    { as: 'Clothes, furniture or electronics', row: rows.largeGoodsShops },
    { as: 'Books, gifts, shoes or jewelry', row: rows.smallGoodsShops },
    { as: 'Secondhand goods', row: rows.otherShops },
  ],
  events: [{ as: 'A hall for hire', row: rows.halls }],
  storage: [
    { as: 'A warehouse', row: rows.warehouses },
    { as: 'A wholesaler’s stock', row: rows.wholesale },
  ],
};
