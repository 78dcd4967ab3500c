// What the page remembers about its student, as records/history.py does. It changes in place.

const [STUCK, EASIEST, HARDEST, PASSED] = [0, 1, 3, 4];
const FULL_SCORE = 100;
const MAX_SCORES = 20;
const MAX_MISSES = 50;
const NEWEST_WEIGHT = 0.25;
const MASTERY_THAT_PASSES = 0.7;

class Progress {
  constructor({ scores = [], levels = [], misses = [], last = "" } = {}) {
    this.scores = new Map(scores.map(([topic, own]) => [topic, own.map(Number)]));
    this.levels = new Map(levels.filter(([, level]) => Number.isInteger(level)));
    this.misses = misses.map(({ question, part, mistake }) => ({ question, part, mistake }));
    this.last = last;
  }

  toJSON() {
    return { scores: [...this.scores], levels: [...this.levels], misses: this.misses, last: this.last };
  }

  add({ topic, question, part, score, mistake }) {
    this.scores.set(topic, [...(this.scores.get(topic) ?? []), score].slice(-MAX_SCORES));
    const earlier = this.miss(question, part);
    const missed = score < FULL_SCORE ? [{ question, part, mistake: mistake || earlier?.mistake || "" }] : [];
    this.misses = [...this.misses.filter((miss) => miss !== earlier), ...missed].slice(-MAX_MISSES);
    this.levels = new Map([...this.levels].filter(([name]) => this.scores.has(name)));
    this.last = question;
  }

  miss(question, part) {
    return this.misses.find((miss) => miss.question === question && miss.part === part);
  }

  level(topic) {
    return this.levels.get(topic) ?? (this.mastery(topic) >= MASTERY_THAT_PASSES ? PASSED : EASIEST);
  }

  mastery(topic) {
    const nearer = (estimate, score) => estimate + NEWEST_WEIGHT * (score / FULL_SCORE - estimate);
    return (this.scores.get(topic) ?? []).reduce(nearer, 0);
  }
}

// Topics and questions go by name, so a new export of the page finds the progress made on the old one.
const store = {
  key: "quizgen-practice-1",
  progress: new Progress(),
  works: true,

  // Read afresh, since another tab may have added to it.
  read() {
    try {
      if (this.works) this.progress = new Progress(JSON.parse(localStorage.getItem(this.key)) ?? {});
    } catch {
      // Blocked or damaged: go on with what this page has.
    }
    return this.progress;
  },

  write(progress) {
    this.progress = progress;
    try {
      localStorage.setItem(this.key, JSON.stringify(progress));
    } catch {
      this.works = false;
    }
  },
};
