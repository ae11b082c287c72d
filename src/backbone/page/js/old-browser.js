/** Tells a browser that is too old so. It is ES5 and imports nothing, so that any can run it. */

(function () {
  var isFirefox = "MozAppearance" in document.documentElement.style;
  var isRecent =
    "HTMLDialogElement" in window &&
    "structuredClone" in window &&
    "at" in Array.prototype &&
    "AbortSignal" in window &&
    "throwIfAborted" in AbortSignal.prototype && // came with Safari 15.4 and Chrome 100
    (!isFirefox || "toSorted" in Array.prototype); // came with Firefox 115
  if (isRecent) return;

  var script = /** @type {HTMLScriptElement} */ (document.currentScript);
  var notice = document.createElement("p");
  /** @type {Record<string, string[]>} */
  var messages = {};

  /** @param {string} message */
  function _(message) {
    return messages[message] ? messages[message][0] : message;
  }

  function word() {
    notice.textContent = _(
      "This browser is too old for Backbone, so the cards may not appear. Update it, or use Safari 15.4, Chrome 100, Firefox 115 or later."
    );
  }

  word();
  notice.id = "old-browser";
  notice.setAttribute("role", "alert");
  document.addEventListener("DOMContentLoaded", function () {
    var main = document.getElementsByTagName("main")[0];
    main.insertBefore(notice, main.firstChild);
  });

  var code = navigator.language.split("-")[0].toLowerCase();
  if (code === "en") return;
  var request = new XMLHttpRequest();
  request.onload = function () {
    if (request.status !== 200) return;
    messages = JSON.parse(request.responseText).messages;
    notice.lang = code;
    word();
  };
  request.open("GET", script.src.replace(/js\/[^/]*$/, "languages/" + code + ".json"));
  request.send();
})();
