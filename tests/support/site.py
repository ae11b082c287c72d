"""Scripts that stand in for parts of a browser in the site's tests."""

NO_COACH = """window.Worker = class extends Worker {
  constructor(script, options) {
    super(script, options);
    if (String(script).includes("coach-worker")) this.terminate();
  }
}"""
SAFARI = """Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });"""
SAFARI_ICON = SAFARI + "navigator.standalone = true;"
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
ERASE = """async () => {
  localStorage.clear();
  for (const { name } of await indexedDB.databases()) {
    await new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = resolve));
  }
}"""
