import type { BuildingStyle } from '#lib/domain/photos/picture-seed';
import { NEIGHBORHOODS, type NeighborhoodSlug } from '#lib/domain/places/neighborhoods';

type Row = [address: string, zip: string, latitude: number, longitude: number, style: BuildingStyle, storeys: number];

/** The streets are real. Positions are approximate, and styles and heights only plausible. */
const ROWS: Record<NeighborhoodSlug, Row[]> = {
  astoria: [
    ['34-18 35th Street', '11106', 40.7566, -73.925, 'factory', 4],
    ['36-20 33rd Street', '11106', 40.755, -73.929, 'warehouse', 3],
  ],
  'brooklyn-army-terminal': [
    ['140 58th Street', '11220', 40.6452, -74.024, 'factory', 8],
    ['5614 1st Avenue', '11220', 40.647, -74.0225, 'factory', 4],
  ],
  'brooklyn-heights': [
    ['186 Montague Street', '11201', 40.694, -73.992, 'prewar', 14],
    ['147 Remsen Street', '11201', 40.6938, -73.9928, 'cast-iron', 5],
  ],
  'brooklyn-navy-yard': [
    [
      'Brooklyn Navy Yard Building 280 at Morris Avenue and Sixth Street, 63 Flushing Avenue',
      '11205',
      40.6995,
      -73.9735,
      'factory',
      8,
    ],
    ['141 Flushing Avenue', '11205', 40.6985, -73.9708, 'factory', 12],
  ],
  bushwick: [
    ['1329 Willoughby Avenue', '11237', 40.7065, -73.9208, 'warehouse', 4],
    ['119 Wyckoff Avenue', '11237', 40.7042, -73.919, 'warehouse', 3],
    ['378 Troutman Street', '11237', 40.7058, -73.9232, 'warehouse', 3],
    ['238 Melrose Street', '11206', 40.7012, -73.9315, 'factory', 4],
  ],
  chelsea: [
    ['526 West 26th Street', '10001', 40.7499, -74.0045, 'factory', 12],
    ['529 West 20th Street', '10011', 40.7465, -74.0069, 'warehouse', 11],
    ['150 West 22nd Street', '10011', 40.7429, -73.9958, 'prewar', 12],
  ],
  'clinton-hill': [
    ['35 Waverly Avenue', '11205', 40.6966, -73.9685, 'warehouse', 5],
    ['87 Grand Avenue', '11205', 40.695, -73.9643, 'factory', 4],
  ],
  'downtown-brooklyn': [
    ['397 Bridge Street', '11201', 40.6911, -73.985, 'prewar', 12],
    ['180 Livingston Street', '11201', 40.6898, -73.987, 'tower', 24],
    ['57 Willoughby Street', '11201', 40.6923, -73.9864, 'factory', 7],
  ],
  dumbo: [
    ['68 Jay Street', '11201', 40.7028, -73.9869, 'warehouse', 9],
    ['45 Main Street', '11201', 40.7028, -73.9904, 'factory', 12],
    ['135 Plymouth Street', '11201', 40.7039, -73.9877, 'warehouse', 6],
    ['20 Jay Street', '11201', 40.7041, -73.9868, 'factory', 11],
  ],
  'east-williamsburg': [
    ['56 Bogart Street', '11206', 40.7055, -73.9335, 'warehouse', 4],
    ['315 Meserole Street', '11206', 40.7089, -73.9358, 'warehouse', 3],
    ['274 Morgan Avenue', '11211', 40.7135, -73.9355, 'factory', 5],
    ['1013 Grand Street', '11211', 40.7139, -73.9343, 'warehouse', 4],
  ],
  'financial-district': [
    ['80 Broad Street', '10004', 40.7044, -74.0118, 'prewar', 36],
    ['116 Nassau Street', '10038', 40.7109, -74.007, 'prewar', 12],
    ['88 Pine Street', '10005', 40.7055, -74.0063, 'tower', 32],
  ],
  flatiron: [
    ['27 West 20th Street', '10011', 40.7405, -73.9925, 'prewar', 12],
    ['16 West 22nd Street', '10010', 40.7412, -73.9912, 'cast-iron', 9],
    ['900 Broadway', '10003', 40.739, -73.9894, 'warehouse', 10],
  ],
  'fort-greene': [
    ['138 South Oxford Street', '11217', 40.6848, -73.9738, 'warehouse', 5],
    ['87 Fort Greene Place', '11217', 40.6877, -73.9771, 'warehouse', 4],
  ],
  gowanus: [
    ['232 3rd Street', '11215', 40.6743, -73.988, 'warehouse', 4],
    ['543 Union Street', '11215', 40.6793, -73.9867, 'warehouse', 3],
    ['168 7th Street', '11215', 40.6727, -73.9908, 'factory', 4],
    ['94 9th Street', '11215', 40.6726, -73.9953, 'warehouse', 4],
  ],
  greenpoint: [
    ['67 West Street', '11222', 40.729, -73.9592, 'warehouse', 5],
    ['61 Greenpoint Avenue', '11222', 40.73, -73.9586, 'factory', 6],
    ['1155 Manhattan Avenue', '11222', 40.7381, -73.9555, 'warehouse', 5],
    ['231 Norman Avenue', '11222', 40.7277, -73.9437, 'factory', 4],
  ],
  'hudson-yards': [
    ['380 Eleventh Avenue', '10001', 40.7558, -74.0018, 'tower', 25],
    ['530 West 34th Street', '10001', 40.7552, -74.0006, 'tower', 51],
  ],
  'long-island-city': [
    ['43-01 21st Street', '11101', 40.7505, -73.9448, 'factory', 4],
    ['5-49 46th Avenue', '11101', 40.7473, -73.9535, 'warehouse', 3],
    ['21-38 44th Road', '11101', 40.748, -73.946, 'factory', 6],
    ['45-18 Court Square', '11101', 40.746, -73.9438, 'prewar', 12],
  ],
  'lower-east-side': [
    ['195 Chrystie Street', '10002', 40.7222, -73.9917, 'warehouse', 9],
    ['54 Orchard Street', '10002', 40.7169, -73.9909, 'cast-iron', 6],
  ],
  'midtown-manhattan': [
    ['261 West 35th Street', '10001', 40.7525, -73.9923, 'prewar', 16],
    ['25 West 45th Street', '10036', 40.7558, -73.9807, 'prewar', 17],
    ['1180 Avenue of the Americas', '10036', 40.7572, -73.9818, 'tower', 23],
  ],
  'midtown-south': [
    ['134 West 29th Street', '10001', 40.7472, -73.9917, 'prewar', 12],
    ['224 West 30th Street', '10001', 40.7488, -73.9938, 'prewar', 14],
  ],
  nomad: [
    ['1133 Broadway', '10010', 40.7436, -73.9892, 'prewar', 16],
    ['12 West 27th Street', '10001', 40.7441, -73.9884, 'prewar', 18],
  ],
  'prospect-heights': [
    ['594 Dean Street', '11238', 40.6805, -73.9706, 'warehouse', 3],
    ['735 Bergen Street', '11238', 40.6786, -73.9642, 'factory', 4],
  ],
  'red-hook': [
    ['481 Van Brunt Street', '11231', 40.674, -74.016, 'warehouse', 4],
    ['183 Lorraine Street', '11231', 40.6731, -74.0018, 'factory', 3],
    ['133 Imlay Street', '11231', 40.6805, -74.0103, 'warehouse', 3],
  ],
  ridgewood: [
    ['17-17 Troutman Street', '11385', 40.7098, -73.9195, 'factory', 3],
    ['16-82 Decatur Street', '11385', 40.696, -73.8995, 'warehouse', 3],
  ],
  soho: [
    ['110 Greene Street', '10012', 40.7243, -73.9997, 'cast-iron', 7],
    ['476 Broome Street', '10013', 40.7227, -74.0019, 'cast-iron', 6],
    ['104 Mercer Street', '10012', 40.7236, -73.999, 'cast-iron', 5],
  ],
  'south-williamsburg': [
    ['100 South 4th Street', '11249', 40.7122, -73.9637, 'warehouse', 6],
    ['475 Kent Avenue', '11249', 40.7071, -73.968, 'factory', 11],
  ],
  'sunset-park': [
    ['254 43rd Street', '11232', 40.652, -74.0108, 'factory', 6],
    ['4112 1st Avenue', '11232', 40.655, -74.0133, 'warehouse', 6],
  ],
  tribeca: [
    ['54 White Street', '10013', 40.7185, -74.0041, 'cast-iron', 5],
    ['155 Franklin Street', '10013', 40.7191, -74.008, 'warehouse', 7],
  ],
  'union-square': [
    ['41 Union Square West', '10003', 40.737, -73.9905, 'prewar', 12],
    ['33 East 17th Street', '10003', 40.7371, -73.9894, 'prewar', 12],
  ],
  williamsburg: [
    ['109 North 12th Street', '11249', 40.722, -73.9565, 'factory', 8],
    ['85 North 3rd Street', '11249', 40.7172, -73.9626, 'warehouse', 6],
    ['61 Hope Street', '11211', 40.7132, -73.9548, 'warehouse', 5],
  ],
};

export const BUILDINGS = NEIGHBORHOODS.flatMap((neighborhood) =>
  ROWS[neighborhood.slug].map((row) => ({ neighborhood, row })),
).map(({ neighborhood, row: [address, postalCode, latitude, longitude, style, storeys] }, number) => ({
  number,
  neighborhood,
  address,
  postalCode,
  latitude,
  longitude,
  style,
  storeys,
}));

export type Building = (typeof BUILDINGS)[number];
