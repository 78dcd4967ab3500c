// Answers kept in the browser. Each has its own entry, so an old tab can't overwrite newer work.

const unstored = new Map(); // what storage refused, which lasts until the page closes

class Drafts {
  // Without a student they last as long as the tab, so that the next person at the computer starts afresh.
  constructor(paper, student) {
    this.storage = student ? "localStorage" : "sessionStorage";
    this.prefix = JSON.stringify(["quizgen", paper.code, paper.name, student.toLowerCase()]);
  }

  get(name) {
    if (unstored.has(this.prefix + name)) return unstored.get(this.prefix + name);
    try {
      return window[this.storage].getItem(this.prefix + name) ?? "";
    } catch {
      return "";
    }
  }

  // False where storage is blocked or full.
  put(name, text) {
    try {
      if (text) window[this.storage].setItem(this.prefix + name, text);
      else window[this.storage].removeItem(this.prefix + name);
      unstored.delete(this.prefix + name);
      return true;
    } catch {
      unstored.set(this.prefix + name, text);
      return false;
    }
  }

  // The latest file's name and text, the time in that text, and the second at which it was made. Or null.
  get lastSave() {
    return JSON.parse(this.get("save") || "null");
  }

  set lastSave(save) {
    this.put("save", save ? JSON.stringify(save) : "");
  }

  works() {
    return this.put("trial", "trial") && this.put("trial", "");
  }
}
