// Writes what `chessbots deploy` embeds: the compiler's standard JSON input, its version, and the pair seeder's code.
// With --check it writes nothing, and fails if they are stale.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { posix } from 'node:path';

const solc: { compile(input: string): string } = createRequire(import.meta.url)('solc');
const config = JSON.parse(execFileSync('tools/forge', ['config', '--json'], { encoding: 'utf8' }));
const remappings: string[] = config.remappings;
const seeder = 'internal/protocol/deploy/PairSeeder.sol';

function resolve(from: string, imported: string): string {
  if (imported.startsWith('.')) return posix.join(posix.dirname(from), imported);
  const [prefix, target] = remappings.map((rule) => rule.split('=')).find(([head]) => imported.startsWith(head)) ?? [];
  return prefix ? target + imported.slice(prefix.length) : imported;
}

/** The compiler's input for some files and all that they import, with Forge's settings. */
function input(roots: string[]): object {
  const paths = new Set(roots);
  for (const path of paths) {
    for (const [, imported] of readFileSync(path, 'utf8').matchAll(/^import\b[^;"]*"([^"]+)"/gm)) {
      paths.add(resolve(path, imported));
    }
  }
  return {
    language: 'Solidity',
    sources: Object.fromEntries([...paths].sort().map((path) => [path, { content: readFileSync(path, 'utf8') }])),
    settings: {
      remappings,
      optimizer: { enabled: config.optimizer, runs: config.optimizer_runs },
      viaIR: config.via_ir,
      evmVersion: config.evm_version,
      metadata: { bytecodeHash: config.bytecode_hash, appendCBOR: config.cbor_metadata },
      outputSelection: { '*': { '*': ['abi', 'metadata', 'evm.bytecode.object', 'evm.deployedBytecode.object'] } },
    },
  };
}

const compiled = JSON.parse(solc.compile(JSON.stringify(input([seeder]))));
if (compiled.errors) throw new Error(JSON.stringify(compiled.errors, null, 2));
const { abi, evm, metadata } = compiled.contracts[seeder].PairSeeder;
const contracts = readdirSync(config.src, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.sol'))
  .map((name) => posix.join(config.src, name));

for (const [name, text] of Object.entries({
  'input.json': `${JSON.stringify(input([...contracts, seeder]), null, 2)}\n`,
  'compiler.txt': `v${JSON.parse(metadata).compiler.version}`,
  'seeder.abi': JSON.stringify(abi),
  'seeder.bin': evm.bytecode.object,
})) {
  const path = posix.join('internal/protocol/deploy/sources', name);
  if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
  if (process.argv.includes('--check')) {
    console.error(`${path} is stale: run \`make sources\``);
    process.exitCode = 1;
  } else {
    writeFileSync(path, text);
  }
}
