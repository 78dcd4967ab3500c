// Which question comes next: practice/coach.py, rule for rule. A test plays the two side by side.

const RETURN_CHANCE = 0.5;
const RETURN_GAP = 2;
const LEAST_NEED = 0.03;
const REPEATS_PER_LEVEL = 5;
const STREAK = 4;
const LEVEL_TO_GO_BACK_TO = 2;

const topicsOf = (entries) => [...new Set(entries.map((entry) => entry.topic))];
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

// The item whose key, a list of numbers, sorts first.
function least(items, key) {
  const order = ([one], [other]) => one.map((number, at) => number - other[at]).find(Boolean) ?? 0;
  return items.map((item) => [key(item), item]).sort(order)[0][1];
}

class Coach {
  constructor(entries, random) {
    this.entries = entries;
    this.topics = topicsOf(entries);
    this.markedTopics = topicsOf(entries.filter((entry) => entry.marked.length));
    this.random = random;
    this.asked = new Map(entries.map((entry) => [entry, 0]));
    this.recent = [];
  }

  // Undefined when no question is left.
  choose(progress) {
    const recent = this.recent.length ? this.recent : [progress.last];
    const chosen = this.nextRung(progress, recent) ?? this.revision(progress, recent);
    if (chosen) {
      this.asked.set(chosen, this.asked.get(chosen) + 1);
      this.recent = [...recent, chosen.name].slice(-RETURN_GAP);
    }
    return chosen;
  }

  // The [topic, level] pairs that a question's scores change, given the progress from before it was asked.
  standings({ topic }, scores, before) {
    const level = before.level(topic);
    if (Math.min(...scores) === FULL_SCORE) {
      const onAStreak = (before.scores.get(topic) ?? []).slice(-STREAK).every((score) => score === FULL_SCORE);
      return [[topic, Math.min(Math.max(level, EASIEST) + 1 + onAStreak, PASSED)]];
    }
    if (2 * total(scores) >= FULL_SCORE * scores.length) return [[topic, level]];
    const place = this.markedTopics.indexOf(topic);
    if (level === STUCK && place) return [[topic, EASIEST], [this.markedTopics[place - 1], LEVEL_TO_GO_BACK_TO]];
    return [[topic, Math.max(level - 1, STUCK)]];
  }

  left(topics) {
    return this.entries.filter((entry) => topics.includes(entry.topic) && !(entry.fixed && this.asked.get(entry)));
  }

  nextRung(progress, recent) {
    for (const [place, topic] of this.markedTopics.entries()) {
      const level = Math.max(progress.level(topic), EASIEST);
      const others = this.left([topic]).filter((one) => one.marked.length && one.name !== recent.at(-1));
      if (level > HARDEST || !others.length) continue;
      const distance = (one) => [REPEATS_PER_LEVEL * Math.abs(one.level - level) + this.asked.get(one), one.level, this.random()];
      return this.missed(this.markedTopics.slice(0, place + 1), progress, recent) ?? least(others, distance);
    }
  }

  missed(topics, progress, recent) {
    if (!progress.misses.length || this.random() >= RETURN_CHANCE) return undefined;
    const isRested = (one) => !recent.includes(one.name) && one.level <= Math.max(progress.level(one.topic), EASIEST);
    const rested = this.left(topics).filter(isRested);
    const asking = (miss) => rested.find((one) => one.name === miss.question && one.marked.includes(miss.part));
    return progress.misses.map(asking).find(Boolean);
  }

  revision(progress, recent) {
    const left = this.left(this.topics);
    const others = left.length > 1 ? left.filter((entry) => entry.name !== recent.at(-1)) : left;
    if (!others.length) return undefined;
    const missed = this.missed(this.topics, progress, recent);
    if (missed) return missed;
    const topics = topicsOf(others);
    const needs = topics.map((topic) => LEAST_NEED + this.markedTopics.includes(topic) * (1 - progress.mastery(topic)) ** 2);
    let drawn = this.random() * total(needs);
    const topic = topics.find((_, at) => (drawn -= needs[at]) < 0) ?? topics.at(-1);
    return least(others.filter((entry) => entry.topic === topic), (entry) => [this.asked.get(entry), this.random()]);
  }
}
