// For the benchmarks.

/**
 * @param {number[]} values
 * @param {number} share
 */
export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/** @param {Record<string, unknown>[]} rows */
export function printTable(rows) {
  const heads = Object.keys(rows[0]);
  for (const cells of [heads, heads.map(() => "---"), ...rows.map(Object.values)]) {
    console.log(`| ${cells.join(" | ")} |`);
  }
  console.log();
}
