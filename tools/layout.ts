// ChessDirector's code runs on ChessBotsTournament's storage. This fails unless they agree on every slot that it has.
import assert from 'node:assert/strict';
import { artifact } from './artifacts.js';

/** Each variable's name, place and type. Both take their types from the same source, whose numbering is left out. */
function variables(contract: string): string[] {
  return artifact(contract).storageLayout.storage.map(
    ({ label, slot, offset, type }) => `${label} at ${slot}+${offset}: ${type.replaceAll(/\)\d+/g, ')')}`,
  );
}

const director = variables('ChessDirector');
assert.notEqual(director.length, 0);
assert.deepEqual(director, variables('ChessBotsTournament').slice(0, director.length));
console.log(`ChessDirector and ChessBotsTournament agree on ${director.length} variables`);
