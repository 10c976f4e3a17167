import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import type { Measurement } from './measure.ts';

const SUFFIX = '.bench.ts';

const known = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const asked = process.argv.slice(2);

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : known) {
  console.log(`\n${name}`);
  try {
    if (!known.includes(name)) {
      throw new Error(`there is no such benchmark. Choose from: ${known.join(', ')}.`);
    }
    const { measure } = (await import(`./${name}${SUFFIX}`)) as { measure: () => Promise<Measurement[]> };
    const measurements = await measure();
    console.log(formatTable(measurements));
    if (measurements.some(({ meetsTarget }) => meetsTarget === false)) process.exitCode ??= 1;
  } catch (error) {
    console.log(`  Not measured: ${(error as Error).message}`);
    process.exitCode = 2;
  }
}

function formatTable(measurements: readonly Measurement[]): string {
  const width = Math.max(...measurements.map(({ name }) => name.length));
  return measurements
    .map(({ name, milliseconds, note = '', meetsTarget }) => {
      const seconds = `${(milliseconds / 1000).toFixed(milliseconds < 100 ? 3 : 2)} s`.padStart(9);
      const verdict = meetsTarget === undefined ? '' : meetsTarget ? ': met' : ': MISSED';
      return `  ${name.padEnd(width)}  ${seconds}  ${note}${verdict}`.trimEnd();
    })
    .join('\n');
}
