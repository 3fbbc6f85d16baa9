// A host sends this filled in for the guest's language: see game/web/__init__.py.

/** @type {{language: string, words: Record<string, string>}} */
var CATALOGUE = { language: "en", words: {} }; // eslint-disable-line no-unused-vars
