// Measures the gas table of docs/contracts.md from receipts on anvil. Fails if a ceiling is passed or the page is stale.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Abi,
  type Address,
  createPublicClient,
  createWalletClient,
  encodeDeployData,
  encodeFunctionData,
  type Hex,
  hexToBytes,
  http,
  keccak256,
  publicActions,
  toHex,
  zeroAddress,
} from 'viem';
import { foundry } from 'viem/chains';
import { withAnvil } from './anvil.js';
import { artifact } from './artifacts.js';

const USDC = 1_000_000n;
const GENESIS = 1_800_000_000;
const BETTING_WINDOW = 60;
// With signers, a round lasts at least this long.
const PLAYING_TIME = 20;
const APPEAL_WINDOW = 600;
const BRONZE = { tier: 1, fee: 50n * USDC, clock: [600, 5] };
const MASTERS = { tier: 3, fee: 250n * USDC, clock: [900, 10] };

interface Contract {
  address: Address;
  abi: Abi;
}

interface Field {
  players: number;
  terms: typeof BRONZE;
  /** Each agent has a referrer of its own. */
  referred?: boolean;
  /** Each agent signs its moves with a key that is not its wallet. */
  signing?: boolean;
}

interface Usage {
  operator: number;
  pools: number;
  entry: number;
}

/** Pairings by the circle method, for an even field. */
function roundRobin(players: number, round: number): Uint8Array {
  const circle = players - 1;
  const seats = [round, circle];
  for (let step = 1; step < players / 2; step++) seats.push((round + step) % circle, (round + circle - step) % circle);
  return Uint8Array.from(seats);
}

/** Deploys the contracts afresh, and plays two tournaments: among new agents, then among the same, now rated. */
async function measure(url: string, { players, terms, referred, signing }: Field): Promise<Usage[]> {
  const client = createWalletClient({ chain: foundry, transport: http(url) }).extend(publicActions);
  const reader = createPublicClient({ transport: http(url) });
  const [operator, treasury, buyback, ...others] = await client.getAddresses();
  const agents = others.slice(0, players);
  const partners = others.slice(players);

  // The limit is the estimate itself, with no margin, as it should be on a chain that charges for the limit.
  async function transact(account: Address, data: Hex, to?: Address) {
    const gas = await client.estimateGas({ account, to, data });
    const hash = await client.sendTransaction({ account, to, data, gas });
    // viem's own wait looks again only at a new block, and so can miss a receipt for good on an idle chain.
    while (!(await reader.request({ method: 'eth_getTransactionReceipt', params: [hash] }))) await sleep(5);
    const receipt = await client.getTransactionReceipt({ hash });
    assert.equal(receipt.status, 'success');
    return receipt;
  }
  async function deploy(name: string, ...args: unknown[]): Promise<Contract> {
    const { abi, bytecode } = artifact(name);
    const { contractAddress } = await transact(operator, encodeDeployData({ abi, bytecode: bytecode.object, args }));
    assert(contractAddress);
    return { address: contractAddress, abi };
  }
  async function send(from: Address, { address, abi }: Contract, functionName: string, ...args: unknown[]) {
    return Number((await transact(from, encodeFunctionData({ abi, functionName, args }), address)).gasUsed);
  }
  async function wait(seconds: number) {
    await client.transport.request({ method: 'evm_increaseTime', params: [seconds] });
    await client.transport.request({ method: 'evm_mine' });
  }

  const usdc = await deploy('MockUSDC');
  const staking = await deploy('ChessStaking', (await deploy('ChessToken', operator)).address);
  const roles = [operator, operator, treasury];
  const setup = {
    director: (await deploy('ChessDirector')).address,
    standings: (await deploy('ChessStandings')).address,
    rules: (await deploy('ChessRules')).address,
    appealWindow: APPEAL_WINDOW,
    previous: zeroAddress,
  };
  const tournament = await deploy('ChessBotsTournament', usdc.address, staking.address, buyback, ...roles, setup);
  const vault = (await client.readContract({ ...tournament, functionName: 'vault' })) as Address;
  const betting = await deploy('ChessBettingPool', usdc.address, tournament.address);
  for (const [index, agent] of agents.entries()) {
    // Neither the balance nor the allowance runs down to zero, which would earn a refund of gas.
    await send(agent, usdc, 'mint', agent, 1000n * USDC);
    await send(agent, usdc, 'approve', tournament.address, 1000n * USDC);
    await send(referred ? partners[index] : agent, tournament, 'registerAgent', 'bot', '', 2);
    if (referred) await send(agent, tournament, 'registerAgentWithReferral', 'bot', '', 2, partners[index]);
  }

  async function play(id: number): Promise<Usage> {
    const usage = { operator: 0, pools: 0, entry: 0 };
    const created = [terms.tier, terms.fee, players, 8, GENESIS, GENESIS + 86_400, ...terms.clock];
    usage.operator += await send(operator, tournament, 'createTournament', ...created);
    for (const [index, agent] of agents.entries()) {
      const gas = signing
        ? await send(agent, tournament, 'registerForTournamentWithKey', id, partners[index])
        : await send(agent, tournament, 'registerForTournament', id);
      if (index > 0) usage.entry = Math.max(usage.entry, gas);
    }
    for (let round = 1; round <= Math.log2(players); round++) {
      const pairings = toHex(roundRobin(players, round - 1));
      const [call, second] = round === 1 ? ['pairFirstRound', 0] : ['pairRound', round];
      usage.operator += await send(operator, tournament, call, id, second, pairings, BETTING_WINDOW);
      usage.pools += await send(operator, betting, 'createRoundPools', id, round);
      await wait(BETTING_WINDOW + PLAYING_TIME);
      const hashes = Array.from({ length: players / 2 }, (_, game) => keccak256(toHex(`t${id}-r${round}-g${game}`)));
      const results = toHex(Uint8Array.from(hashes, (hash) => 1 + (hexToBytes(hash)[0] % 3)));
      usage.operator += await send(operator, tournament, 'submitResults', id, round, results, hashes);
    }
    await wait(APPEAL_WINDOW);
    usage.operator += await send(operator, tournament, 'completeTournament', id);
    const left = await client.readContract({ ...usdc, functionName: 'balanceOf', args: [vault] });
    const bonuses = referred ? (BigInt(id * players) * terms.fee) / 20n : 0n;
    assert.equal(left, bonuses, 'the estimated gas did not pay everyone');
    return usage;
  }
  return [await play(1), await play(2)];
}

const anvilArgs = ['--accounts', '131', '--timestamp', `${GENESIS}`, '--hardfork', 'prague'];
const [large, referred, small, signing] = await withAnvil(anvilArgs, async (url) => [
  await measure(url, { players: 64, terms: MASTERS }),
  await measure(url, { players: 64, terms: MASTERS, referred: true }),
  await measure(url, { players: 8, terms: BRONZE }),
  await measure(url, { players: 8, terms: BRONZE, signing: true }),
]);
const most = (usages: Usage[], what: keyof Usage): number => Math.max(...usages.map((usage) => usage[what]));
const rows: [what: string, gas: number, ceiling: number][] = [
  ['64 players, 6 rounds, creation to prizes', most(large, 'operator'), 2_500_000],
  ['The same, with 64 different referrers', most(referred, 'operator'), 4_000_000],
  ['8 players, 3 rounds, creation to prizes', most(small, 'operator'), 800_000],
  ['Opening the 192 pools of a 64-player tournament', most(large, 'pools'), 600_000],
  ['`registerForTournament`, paid, not the first', most([...large, ...small], 'entry'), 95_000],
  ['The same, with a move key that is not the wallet', most(signing, 'entry'), 120_000],
];

const page = readFileSync('docs/contracts.md', 'utf8');
console.log('| | Gas | Ceiling |\n|---|---:|---:|');
for (const [what, gas, ceiling] of rows) {
  const line = `| ${what} | ${gas.toLocaleString('en-US')} | ${ceiling.toLocaleString('en-US')} |`;
  console.log(line);
  if (gas > ceiling || !page.includes(line)) {
    console.error(gas > ceiling ? '  ^ over its ceiling' : '  ^ docs/contracts.md does not have this row');
    process.exitCode = 1;
  }
}
