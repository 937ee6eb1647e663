// Writes the Go bindings from Forge's artifacts. With --check it writes nothing, and fails if they are stale.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { artifact, contracts } from './artifacts.js';

function generate(name: string, scratch: string): string {
  const { abi, bytecode } = artifact(name);
  const bin = join(scratch, `${name}.bin`);
  writeFileSync(bin, bytecode.object);
  const args = ['tool', 'abigen', '--v2', '--abi', '-', '--bin', bin, '--pkg', 'bindings', '--type', name];
  const source = execFileSync('go', args, { input: JSON.stringify(abi), encoding: 'utf8' });
  // abigen names a call's result type after the call alone, and both tokens have this one.
  return `${source.replaceAll('Eip712DomainOutput', `${name}Domain`).trimEnd()}\n`;
}

const check = process.argv.includes('--check');
const scratch = mkdtempSync(join(tmpdir(), 'bindings-'));
try {
  for (const [name, file] of Object.entries(contracts)) {
    const path = join('bindings', file);
    const source = generate(name, scratch);
    if (existsSync(path) && readFileSync(path, 'utf8') === source) continue;
    if (check) {
      console.error(`${path} is stale: run \`make bindings\``);
      process.exitCode = 1;
    } else {
      writeFileSync(path, source);
    }
  }
} finally {
  rmSync(scratch, { recursive: true });
}
