/**
 * First in, first out. A long array's own `shift` moves all its other items.
 * @template Item
 */
export class Queue {
  /** @type {Item[]} */
  #items = [];
  #first = 0;

  get length() {
    return this.#items.length - this.#first;
  }

  /**
   * @param {number} index
   * @returns {Item | undefined}
   */
  at(index) {
    return this.#items[this.#first + index];
  }

  /** @param {Item} item */
  push(item) {
    this.#items.push(item);
  }

  dropFirst() {
    if (++this.#first < this.length) return;
    this.#items = this.#items.slice(this.#first);
    this.#first = 0;
  }

  [Symbol.iterator]() {
    return this.#items.slice(this.#first).values();
  }
}
