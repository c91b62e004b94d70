export type Position = { latitude: number; longitude: number };

// The city is small enough to be flat.
export const MILES_PER_DEGREE = { latitude: 69.0, longitude: 52.5 };

export function milesBetween(a: Position, b: Position) {
  const north = (a.latitude - b.latitude) * MILES_PER_DEGREE.latitude;
  const east = (a.longitude - b.longitude) * MILES_PER_DEGREE.longitude;
  return Math.sqrt(north * north + east * east);
}

/** The south-west and north-east corners of the square that reaches `miles` from a position. */
export function boxAround({ latitude, longitude }: Position, miles: number): [Position, Position] {
  const corner = (offset: number) => ({
    latitude: latitude + offset / MILES_PER_DEGREE.latitude,
    longitude: longitude + offset / MILES_PER_DEGREE.longitude,
  });
  return [corner(-miles), corner(miles)];
}
