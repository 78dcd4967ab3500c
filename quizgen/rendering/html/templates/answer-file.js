// The answer file, byte for byte as `quizgen take` writes it.

const ESCAPES = {
  "\0": "0", "\x07": "a", "\b": "b", "\t": "t", "\n": "n", "\v": "v", "\f": "f", "\r": "r", "\x1b": "e",
  '"': '"', "\\": "\\", "\x85": "N", "\u2028": "L", "\u2029": "P",
};

function escaped(character) {
  if (character in ESCAPES) return "\\" + ESCAPES[character];
  const code = character.codePointAt(0);
  if (code >= 0xd800 && code <= 0xdfff) return "\ufffd"; // half of a pair would make the file unreadable
  const [letter, digits] = code <= 0xff ? ["x", 2] : code <= 0xffff ? ["u", 4] : ["U", 8];
  return "\\" + letter + code.toString(16).toUpperCase().padStart(digits, "0");
}

function quoted(text) {
  return `"${text.replace(/["\\\u2028\u2029\ufeff]|[^ -~\xa0-\ud7ff\ue000-\ufffd]/gu, escaped)}"`;
}

// ISO 8601 in local time, with the UTC offset.
function localTime(seconds) {
  const now = new Date(seconds * 1000);
  const east = -now.getTimezoneOffset();
  const local = new Date(now.getTime() + east * 60000).toISOString().slice(0, 19);
  return local + (east < 0 ? "-" : "+") + new Date(Math.abs(east) * 60000).toISOString().slice(11, 16);
}

function answerFile(paper, student, answers, saved) {
  const lines = [`student: ${quoted(student)}`];
  if (paper.name !== paper.student) lines.push(`paper: ${quoted(paper.name)}`);
  lines.push(`code: ${quoted(paper.code)}`, `saved: ${quoted(saved)}`, "answers:");
  for (const [number, response] of answers) lines.push(`  ${number}: ${quoted(stripped(response))}`);
  return lines.join("\n") + "\n";
}

// The time is one word, such as 20260304T101500, so that no piece of it can pass for a student's id.
function answerFileName(student, time) {
  const id = student.replace(/[^\p{L}\p{M}\p{N}@.-]+/gu, "_").replace(/^[.-]/, "_");
  return `${[...id].slice(0, 60).join("")}.${time.slice(0, 19).replace(/[-:]/g, "")}.answers.yaml`;
}
