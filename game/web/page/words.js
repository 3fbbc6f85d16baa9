// The page's own few words. All that comes from the host is in the guest's language already.

/**
 * Give it one whole string, so that tools/words.py finds it.
 * @param {string} text @param {Record<string, string | number>} slots
 */
export function _(text, slots = {}) {
  return (CATALOGUE.words[text] || text).replace(/\{(\w+)\}/g, (_all, slot) => `${slots[slot]}`);
}
