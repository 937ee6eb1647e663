import { readFileSync } from 'node:fs';
import type { Abi, Hex } from 'viem';

/** Every contract that is deployed, with the name of its file in bindings/. */
export const contracts = {
  ChessBotsTournament: 'tournament.go',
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
}

/** Reads what `tools/forge build` made of a contract. */
export function artifact(name: string): Artifact {
  return JSON.parse(readFileSync(new URL(`../.build/forge/out/${name}.sol/${name}.json`, import.meta.url), 'utf8'));
}
