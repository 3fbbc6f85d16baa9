// Builds elements, and brings those on the page up to date without losing the focus.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Strings become text, and never markup.
 * @param {string} kind A tag and its classes, as "button.card.small".
 * @param {Record<string, string | number | boolean | undefined>} attributes
 * @param {(Child | Child[])[]} children
 */
export function h(kind, attributes = {}, ...children) {
  const [tag, ...classes] = kind.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (name.startsWith(".")) element.classList.toggle(name.slice(1), Boolean(value));
    else if (value !== undefined) element.setAttribute(name, String(value));
  }
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

/**
 * Makes `parent` hold what is `wanted`, keeping each element that has the same `data-key`.
 * @param {Element} parent
 * @param {Node[]} wanted
 */
export function patch(parent, wanted) {
  const spare = [...parent.childNodes];
  const nodes = wanted.map((node) => {
    const at = spare.findIndex((old) => old.nodeName === node.nodeName && key(old) === key(node));
    return at < 0 ? node : update(spare.splice(at, 1)[0], node);
  });
  for (const old of spare) old.remove();
  nodes.forEach((node, at) => {
    const there = parent.childNodes[at] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  });
}

/** @param {Node} node */
function key(node) {
  return node instanceof HTMLElement ? node.dataset.key : undefined;
}

/** @param {Node} old @param {Node} fresh */
function update(old, fresh) {
  if (old.isEqualNode(fresh)) return old;
  if (!(old instanceof HTMLElement && fresh instanceof HTMLElement)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The page's policy forbids setting a style as an attribute.
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  patch(old, [...fresh.childNodes]);
  return old;
}

/** @param {string} selector @param {ParentNode} within */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** @param {EventTarget | null} from @param {string} selector */
export function nearest(from, selector) {
  return /** @type {HTMLElement | null} */ (
    from instanceof Element ? from.closest(selector) : null
  );
}

export const room = all("#room")[0];
