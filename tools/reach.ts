// Invariants prove little if the runs get nowhere. Each run logs a line of what it reached; this fails if too few did.
import { readFileSync } from 'node:fs';

const FEWEST_RUNS = 256;

// A line names every milestone, as +name if the run reached it and otherwise as -name.
const runs = readFileSync(process.argv[2], 'utf8').split('\n').slice(0, -1);
for (const [, milestone] of runs[0].matchAll(/[+-](\S+)/g)) {
  const reached = runs.filter((run) => run.split(' ').includes(`+${milestone}`)).length;
  console.log(`${milestone}: reached in ${reached} of ${runs.length} invariant runs`);
  if (runs.length < FEWEST_RUNS || reached * 3 < runs.length) {
    console.error(`that is under a third of ${FEWEST_RUNS} or more runs`);
    process.exitCode = 1;
  }
}
