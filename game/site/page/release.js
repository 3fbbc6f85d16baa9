// tools/site/build.py fills this in. Only the offline worker is given the files' checksums.

/** @type {{version: string, runtime: string, languages: string[], sizes: Record<string, number>, files?: Record<string, string>}} */
var RELEASE = { version: "", runtime: "", languages: [], sizes: {} }; // eslint-disable-line no-unused-vars
