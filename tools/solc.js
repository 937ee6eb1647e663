#!/usr/bin/env node
// Presents npm's solc to Forge as a native compiler: `--version`, or standard JSON from stdin to stdout.
import { createRequire } from 'node:module';
import { text } from 'node:stream/consumers';

const require = createRequire(import.meta.url);
/** @type {{ version(): string, compile(input: string): string }} */
const solc = require('solc');

if (process.argv.includes('--version')) {
  console.log(`Version: ${solc.version()}`);
} else {
  process.stdout.write(solc.compile(await text(process.stdin)));
}
