// The slider's stops. Half of its track goes to the sizes 1 to 30.

// biome-ignore format: a table
export const SIZES = [
  ...Array.from({ length: 30 }, (_, index) => index + 1),
  32, 36, 40, 45, 50, 55, 60, 70, 80, 90, 100, 128, 150, 200, 256, 300, 500, 700, 1_000,
  2_000, 3_000, 5_000, 10_000, 20_000, 50_000, 100_000, 200_000, 500_000, 1_000_000,
];

export const MAX_SIZE = SIZES[SIZES.length - 1];

/** The last stop, counted from 1, that is no larger than this size. */
export function stopOf(size: number): number {
  return SIZES.findLastIndex((stop) => stop <= size) + 1;
}
