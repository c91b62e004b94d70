import type { Position } from '#lib/domain/places/position';

/**
 * A line down the middle of each waterway, as 'latitude longitude' points. No walk crosses one, bridge or not.
 * The Gowanus Canal and the upper Bronx River are left out, since streets cross them every few blocks.
 */
const WATERWAYS = {
  'Hudson River and the Narrows': `40.96 -73.907, 40.915 -73.921, 40.88 -73.936, 40.852 -73.953, 40.825 -73.967,
    40.795 -73.986, 40.765 -74.009, 40.735 -74.019, 40.705 -74.026, 40.685 -74.033, 40.655 -74.05, 40.63 -74.055,
    40.607 -74.044, 40.57 -74.03, 40.52 -74.02, 40.44 -74`,
  'Hudson River above Yonkers': `40.96 -73.907, 41 -73.895, 41.04 -73.882, 41.07 -73.89, 41.12 -73.89, 41.16 -73.905,
    41.2 -73.93, 41.24 -73.963, 41.26 -73.968, 41.275 -73.955, 41.288 -73.947, 41.3 -73.965, 41.32 -73.983, 41.35 -73.964,
    41.38 -73.955, 41.395 -73.95, 41.4 -73.957, 41.415 -73.967, 41.44 -73.985, 41.46 -73.998, 41.5 -73.997, 41.55 -73.985,
    41.585 -73.957, 41.62 -73.951, 41.7 -73.946, 41.85 -73.945`,
  'Newark Bay and the Hackensack': `40.642 -74.142, 40.66 -74.14, 40.69 -74.118, 40.712 -74.11, 40.727 -74.099,
    40.737 -74.092, 40.741 -74.08, 40.748 -74.079, 40.757 -74.091, 40.768 -74.089, 40.785 -74.078, 40.8 -74.066,
    40.806 -74.052, 40.82 -74.035, 40.85 -74.03`,
  'Passaic River': `40.712 -74.11, 40.72 -74.12, 40.733 -74.117, 40.742 -74.125, 40.742 -74.135, 40.734 -74.143,
    40.733 -74.153, 40.736 -74.161, 40.742 -74.165, 40.75 -74.165, 40.765 -74.159, 40.787 -74.147, 40.8 -74.139,
    40.821 -74.13`,
  'Raritan River': `40.495 -74.261, 40.497 -74.28, 40.51 -74.3, 40.49 -74.33, 40.475 -74.36, 40.485 -74.39`,
  'Greenport Harbor': `41.06 -72.4, 41.08 -72.385, 41.093 -72.361, 41.102 -72.345, 41.115 -72.32`,
  'Throgs Neck’s bay': `40.803 -73.83, 40.8125 -73.822`,
  'Kill Van Kull and Arthur Kill': `40.655 -74.05, 40.652 -74.085, 40.648 -74.105, 40.644 -74.125, 40.642 -74.142,
    40.647 -74.16, 40.647 -74.187, 40.634 -74.203, 40.605 -74.205, 40.592 -74.208, 40.56 -74.216, 40.558 -74.235,
    40.545 -74.251, 40.52 -74.248, 40.505 -74.259, 40.44 -74.27`,
  'East River': `40.705 -74.026, 40.697 -74.015, 40.698 -74.007, 40.706 -73.996, 40.707 -73.985, 40.7085 -73.975,
    40.7135 -73.972, 40.725 -73.967, 40.737 -73.967, 40.747 -73.964, 40.751 -73.9625, 40.758 -73.956, 40.765 -73.9495,
    40.773 -73.942, 40.777 -73.939, 40.7805 -73.935, 40.779 -73.926, 40.7825 -73.922, 40.79 -73.914, 40.795 -73.905,
    40.7995 -73.885, 40.8 -73.865, 40.803 -73.83, 40.8 -73.795, 40.82 -73.76, 40.96 -73.64`,
  'Buttermilk Channel': `40.698 -74.007, 40.688 -74.009, 40.681 -74.022, 40.685 -74.033`,
  'East Channel': `40.747 -73.964, 40.749 -73.959, 40.755 -73.952, 40.763 -73.9455, 40.77 -73.939, 40.777 -73.939`,
  'Harlem River': `40.7805 -73.935, 40.786 -73.937, 40.793 -73.9305, 40.7965 -73.9278, 40.8 -73.9278, 40.804 -73.9295, 40.808 -73.933,
    40.815 -73.9334, 40.828 -73.9338, 40.835 -73.9342, 40.846 -73.9285, 40.856 -73.921, 40.863 -73.915, 40.869 -73.91,
    40.8725 -73.9098, 40.8742 -73.913, 40.8754 -73.9185, 40.878 -73.9225, 40.88 -73.936`,
  'Bronx Kill': `40.804 -73.9295, 40.8025 -73.927, 40.8019 -73.9228, 40.7985 -73.9186, 40.796 -73.912, 40.795 -73.905`,
  'Bronx River': `40.8 -73.865, 40.811 -73.868, 40.815 -73.872, 40.816 -73.88, 40.821 -73.8835, 40.826 -73.884`,
  'Newtown Creek': `40.737 -73.967, 40.738 -73.9605, 40.7396 -73.954, 40.7372 -73.9465, 40.7358 -73.9422, 40.7335 -73.9405, 40.7295 -73.9375,
    40.7275 -73.929, 40.724 -73.9245, 40.719 -73.924`,
  'Flushing Bay and Creek': `40.8 -73.865, 40.78 -73.861, 40.767 -73.85, 40.764 -73.84, 40.758 -73.8385`,
  'Rockaway Inlet and Beach Channel': `40.52 -74.02, 40.563 -73.945, 40.573 -73.885, 40.583 -73.85, 40.587 -73.83,
    40.593 -73.818, 40.602 -73.803, 40.617 -73.786, 40.618 -73.776`,
  'Jamaica Bay': `40.573 -73.885, 40.582 -73.872, 40.6 -73.87, 40.625 -73.875, 40.643 -73.845, 40.643 -73.822, 40.617 -73.786`,
};

/** One straight stretch of a waterway. */
type Reach = { a: Position; b: Position };

const REACHES: Reach[] = Object.values(WATERWAYS).flatMap((line) => {
  const points = line.split(',').map((point) => {
    const [latitude, longitude] = point.trim().split(' ').map(Number);
    return { latitude, longitude } as Position;
  });
  return points.slice(1).map((point, index): Reach => ({ a: points[index]!, b: point }));
});

const isLeftOf = (a: Position, b: Position, point: Position) =>
  (b.longitude - a.longitude) * (point.latitude - a.latitude) >
  (b.latitude - a.latitude) * (point.longitude - a.longitude);

const isOutside = (a: number, b: number, from: number, to: number) =>
  (a < from && a < to && b < from && b < to) || (a > from && a > to && b > from && b > to);

/** The reaches that a walk within a box could meet. Most of the city has none. */
export const reachesWithin = (corner: Position, opposite: Position) =>
  REACHES.filter(
    ({ a, b }) =>
      !isOutside(a.latitude, b.latitude, corner.latitude, opposite.latitude) &&
      !isOutside(a.longitude, b.longitude, corner.longitude, opposite.longitude),
  );

/** Whether the straight line between two places crosses a waterway. */
export function crossesWater(from: Position, to: Position, reaches = REACHES) {
  return reaches.some(
    ({ a, b }) => isLeftOf(from, to, a) !== isLeftOf(from, to, b) && isLeftOf(a, b, from) !== isLeftOf(a, b, to),
  );
}
