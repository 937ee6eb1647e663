import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';

/** Runs `work` against an anvil of its own, on a free loopback port. */
export async function withAnvil<T>(args: string[], work: (url: string) => Promise<T>): Promise<T> {
  const platform = `${process.platform}-${process.arch === 'x64' ? 'amd64' : process.arch}`;
  const manifest = createRequire(import.meta.url).resolve(`@foundry-rs/anvil-${platform}/package.json`);
  const anvil = spawn(join(dirname(manifest), 'bin', 'anvil'), ['--host', '127.0.0.1', '--port', '0', ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const address = await new Promise<string>((resolve, reject) => {
      anvil.on('error', reject).on('exit', () => reject(new Error('anvil ended before it listened')));
      createInterface(anvil.stdout).on('line', (line) => {
        if (line.startsWith('Listening on ')) resolve(line.slice('Listening on '.length));
      });
    });
    return await work(`http://${address}`);
  } finally {
    anvil.kill();
  }
}
