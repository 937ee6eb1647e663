/**
 * What the node makes of a form: see the Go package money.
 * @typedef {import('./wallet.js').Call & { label: string }} Step
 * @typedef {{ title?: string, summary?: string[], refusal?: string, steps?: Step[], done?: string }} Plan
 * @typedef {Record<string, unknown>} Fields
 */

/** An error that is already in words for the visitor. */
export class Refusal extends Error {}

/**
 * @param {string} path
 * @param {unknown} body
 */
export async function post(path, body) {
  const answer = await fetch(path, { method: 'POST', body: JSON.stringify(body) })
    .then((response) => response.json())
    .catch(() => ({ error: 'The node cannot be reached. Try again in a moment.' }));
  if (answer.error) throw new Refusal(answer.error);
  return answer;
}

/**
 * Asks the node for a plan, and makes the reads that it needs through the wallet. Without one, it gets the summary.
 * @param {Fields} fields
 * @param {import('./wallet.js').Wallet} [wallet]
 * @param {string} [account]
 * @returns {Promise<Plan>}
 */
export async function plan(fields, wallet, account) {
  /** @type {unknown[]} */
  const answers = [];
  for (;;) {
    const made = await post('/site/plan', { fields, wallet: account, answers });
    if (!made.reads || !wallet || !account) return made;
    for (const call of made.reads) answers.push(await wallet.read(account, call));
  }
}
