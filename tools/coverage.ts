// Fails unless the LCOV report that is named covers 95% of the lines and of the branches of contracts/src.
import { readFileSync } from 'node:fs';

const REQUIRED_PERCENT = 95;

const records = readFileSync(process.argv[2], 'utf8')
  .split('end_of_record')
  .filter((record) => record.includes('SF:contracts/src/'))
  .join('');

function sum(field: string): number {
  return [...records.matchAll(new RegExp(`^${field}:(\\d+)$`, 'gm'))].reduce((total, [, n]) => total + Number(n), 0);
}

for (const [what, hit, found] of [
  ['lines', sum('LH'), sum('LF')],
  ['branches', sum('BRH'), sum('BRF')],
] as const) {
  console.log(`contracts/src: ${hit} of ${found} ${what} covered`);
  if (found === 0 || hit * 100 < found * REQUIRED_PERCENT) {
    console.error(`that is under ${REQUIRED_PERCENT}%`);
    process.exitCode = 1;
  }
}
