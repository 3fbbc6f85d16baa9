// Fetches the player's language and starts the game, or says that the browser is too old.
// So this file uses only old JavaScript.

(function () {
  /** @param {string} text */
  function _(text) {
    return CATALOGUE.words[text] || text;
  }

  /** @param {string} path @param {string} type */
  function load(path, type) {
    var script = document.createElement("script");
    script.type = type;
    script.src = RELEASE.version + path;
    return document.head.appendChild(script);
  }

  /** The first of the browser's that we have. English has no catalogue. */
  function language() {
    var wanted = navigator.languages || [];
    for (var at = 0; at < wanted.length; at++) {
      var tag = wanted[at].toLowerCase();
      var name = RELEASE.languages.indexOf(tag) < 0 ? tag.split("-")[0] : tag;
      if (name === "en") break;
      if (RELEASE.languages.indexOf(name) >= 0) return name;
    }
    return "";
  }

  /** @param {string} text */
  function say(text) {
    document.getElementsByTagName("p")[0].textContent = text;
  }

  function start() {
    document.documentElement.lang = CATALOGUE.language;
    // `isWellFormed` isn't used, but came to each browser after all that Pyodide and the page need.
    if (window.WebAssembly && "isWellFormed" in String.prototype) {
      say(_("Shuffling…"));
      load("/site/page/main.js", "module").onerror = function () {
        say(_("The game could not be fetched. Check your connection, and try again."));
      };
    } else {
      document.getElementsByTagName("progress")[0].hidden = true;
      say(
        _(
          "This browser is too old for Rummy 500, or has WebAssembly turned off. It needs iOS 16.4, Chrome 111 or Firefox 119, or newer.",
        ),
      );
    }
  }

  var name = language();
  if (!name) return start();
  var catalogue = load("/languages/" + name + ".js", "text/javascript");
  catalogue.onerror = start;
  catalogue.onload = function () {
    document.documentElement.setAttribute("data-language", name);
    start();
  };
})();
