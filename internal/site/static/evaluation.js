// Ties a finished game's evaluation graph, which the node draws, to the replay.
import { one, setText } from './dom.js';

/**
 * Returns the engine's verdict on each position, from the initial one, if the page has the graph.
 * @returns {string[] | undefined}
 */
function verdicts() {
  return document.querySelector('#graph')?.getAttribute('data-verdicts')?.split('|');
}

/** @param {number} ply */
export function showEvaluation(ply) {
  const all = verdicts();
  if (!all) return;
  one('#graph .cursor').style.left = `${(100 * ply) / (all.length - 1)}%`;
  setText(one('#evaluation output'), all[ply]);
}

/** @param {(ply: number) => void} go */
export function onEvaluationClick(go) {
  document.addEventListener('click', ({ target, clientX }) => {
    const box = target instanceof Element && target.closest('#graph')?.getBoundingClientRect();
    const plies = (verdicts()?.length ?? 1) - 1;
    if (box) go(Math.round((plies * (clientX - box.left)) / box.width));
  });
}
