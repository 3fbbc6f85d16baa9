// Starts the table, or says that the browser is too old. So this file uses only old JavaScript.

(function () {
  /** @param {string} text */
  function _(text) {
    return CATALOGUE.words[text] || text;
  }

  document.documentElement.lang = CATALOGUE.language;
  document.title = _("Rummy 500");
  // Of what the page uses, Safari was last to have dialogs, and Chrome to have `translate`.
  if (window.HTMLDialogElement && window.CSS && CSS.supports("translate", "0")) {
    var script = document.createElement("script");
    script.type = "module";
    script.src = "main.js";
    document.head.appendChild(script);
  } else {
    var message = document.createElement("p");
    message.className = "too-old";
    message.textContent =
      _(
        "This browser is too old for Rummy 500. It needs iOS 15.4, Chrome 104 or Firefox 101, or newer.",
      ) +
      " " +
      _("Update it, or play on another phone or a computer.");
    document.body.insertBefore(message, document.body.firstChild);
  }
})();
