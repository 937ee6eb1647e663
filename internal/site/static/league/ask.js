// How the casual pages read the node's public routes.
import { showGone, showOffline } from '../dom.js';

// Longer than any answer takes, long polls included. A connection that has died silently is given up after it.
const patienceMs = 15_000;
const retryMs = 1000;

/** The node's answer that asking again would not change. */
export class Refusal extends Error {}

/**
 * Calls a route, with a POST if there is a body.
 * @param {string} path
 * @param {object} [body]
 * @param {string} [key]
 * @returns {Promise<any>}
 */
export async function ask(path, body, key) {
  const sent = body && { method: 'POST', body: JSON.stringify(body) };
  const headers = key ? { Authorization: `Bearer ${key}` } : undefined;
  const response = await fetch(path, { ...sent, headers, signal: AbortSignal.timeout(patienceMs) });
  const answer = await response.json();
  if (response.ok) return answer;
  const message = answer.error.message ?? answer.error;
  throw response.status < 500 && response.status !== 429 ? new Refusal(message) : new Error(message);
}

/**
 * Reads a route, and keeps trying through an outage. A hidden tab asks for nothing.
 * @param {string} path
 * @returns {Promise<any>}
 */
export async function insist(path) {
  for (; ; await sleep(retryMs)) {
    while (document.hidden) {
      await new Promise((shown) => document.addEventListener('visibilitychange', shown, { once: true }));
    }
    try {
      const answer = await ask(path);
      showOffline(false);
      return answer;
    } catch (error) {
      showOffline(!(error instanceof Refusal));
      if (error instanceof Refusal) throw error;
    }
  }
}

/** @param {number} ms */
export function sleep(ms) {
  return new Promise((wake) => setTimeout(wake, ms));
}

/**
 * Runs a task for as long as the page is open, with a pause after each run.
 * @param {number} pauseMs
 * @param {() => Promise<void>} task
 */
export async function repeat(pauseMs, task) {
  for (; ; await sleep(pauseMs)) {
    try {
      await task();
      showGone(false);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // The route has gone, as it has from a node that came back with --no-casual.
      showGone(true);
    }
  }
}
