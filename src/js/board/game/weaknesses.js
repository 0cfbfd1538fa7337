// Sums up the reviews of one player's games, as `tzaar review --player` does.

/** @import {Cost, Findings} from "#js/viewer/review.js" */

/**
 * Adds up the costs that have the same name.
 * @template {Cost} Item
 * @param {Item[]} items
 * @param {(item: Item) => unknown} nameOf
 * @returns {(Item & {parts: Item[]})[]} the costliest first
 */
function totals(items, nameOf) {
  return [...new Set(items.map(nameOf))].map((name) => {
    const parts = items.filter((item) => nameOf(item) === name);
    const sum = (/** @type {keyof Cost} */ key) => parts.reduce((all, part) => all + part[key], 0);
    return { ...parts[0], turns: sum("turns"), points: sum("points"), parts };
  }).sort((a, b) => b.points - a.points);
}

/** @param {{id: string, side: Findings}[]} reviews each with the id of its game */
export function weaknesses(reviews) {
  const accuracies = reviews.flatMap(({ side }) => side.accuracy ?? []);
  const marked = reviews.flatMap(({ id, side }) =>
    side.kinds.filter(({ advice }) => advice).map((kind) => ({ ...kind, id })));
  return {
    accuracy: Math.round(accuracies.reduce((a, b) => a + b, 0) / accuracies.length),
    stages: totals(reviews.flatMap(({ side }) => side.stages), ({ stage }) => stage),
    kinds: totals(marked, ({ title }) => title).map((kind) => ({
      ...kind,
      examples: kind.parts
        .flatMap(({ id, examples = [] }) => examples.map((one) => ({ ...one, id })))
        .sort((a, b) => b.points - a.points),
    })),
  };
}
