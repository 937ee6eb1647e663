import { readFileSync } from 'node:fs';
import type { Abi, Hex } from 'viem';

/** Every contract that is deployed, with the name of its file in bindings/. */
export const contracts = {
  ChessBotsTournament: 'tournament.go',
  ChessDirector: 'director.go',
  ChessStandings: 'standings.go',
  ChessVault: 'vault.go',
  ChessReferee: 'referee.go',
  ChessRules: 'rules.go',
  ChessBettingPool: 'betting.go',
  ChessStaking: 'staking.go',
  ChessToken: 'token.go',
  ChessBuyback: 'buyback.go',
  MockUSDC: 'mockusdc.go',
  MockMarket: 'mockmarket.go',
};

export interface Artifact {
  abi: Abi;
  bytecode: { object: Hex };
  deployedBytecode: { object: Hex };
  storageLayout: { storage: { label: string; slot: string; offset: number; type: string }[] };
}

function read(name: string): Artifact {
  return JSON.parse(readFileSync(new URL(`../.build/forge/out/${name}.sol/${name}.json`, import.meta.url), 'utf8'));
}

/** Reads what `tools/forge build` made of a contract. The director's calls are made at the tournament's address. */
export function artifact(name: string): Artifact {
  const built = read(name);
  if (name === 'ChessDirector') return { ...built, abi: [] };
  if (name !== 'ChessBotsTournament') return built;
  const entries = [...built.abi, ...read('ChessDirector').abi].filter((entry) => entry.type !== 'fallback');
  return { ...built, abi: [...new Map(entries.map((entry) => [JSON.stringify(entry), entry])).values()] };
}
