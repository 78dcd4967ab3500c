// Answers kept in the browser. Each has its own entry, so an old tab can't overwrite newer work.

class Drafts {
  // Without a student they last as long as the tab, so that the next person at the computer starts afresh.
  constructor(paper, student) {
    this.storage = student ? "localStorage" : "sessionStorage";
    this.prefix = JSON.stringify(["quizgen", paper.code, paper.name, student.toLowerCase()]);
  }

  get(name) {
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
      return true;
    } catch {
      return false;
    }
  }

  works() {
    return this.put("trial", "trial") && this.put("trial", "");
  }
}
