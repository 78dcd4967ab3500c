// The other half of unreadable.js: the value of a response, where the marker's reading of it is certain.
// Numbers are exact: [numerator, denominator] in BigInt, with the denominator above 0.

const LARGEST = 10n ** 90n;
const DIGITS = String.raw`(?:\d+[.,]\d+|\.\d+|\d+)`;
const THOUSANDS = /^[1-9]\d{0,2}[.,]\d{3}$/; // or three decimals
const DAY_NUMBER = /^4[4-9]\d{3}(?:\.0)?$/;

class Uncertain extends Error {}

function ratio(top, bottom) {
  if (!bottom || top * top > LARGEST ** 2n || bottom * bottom > LARGEST ** 2n) throw new Uncertain();
  return bottom < 0n ? [-top, -bottom] : [top, bottom];
}

const exceeds = ([a, b], [c, d]) => a * d > c * b;
const equals = ([a, b], [c, d]) => a * d === c * b;
const hundredth = ([top, bottom]) => [top, bottom * 100n];
const commonFactor = (one, other) => (other ? commonFactor(other, one % other) : one);
const placesOf = (digits) => digits.split(/[.,]/)[1]?.length ?? 0;
const decimal = (digits) => ratio(BigInt(digits.replace(/[.,]/, "")), 10n ** BigInt(placesOf(digits)));
const OPERATIONS = {
  "+": ([a, b], [c, d]) => ratio(a * d + c * b, b * d),
  "-": ([a, b], [c, d]) => ratio(a * d - c * b, b * d),
  "*": ([a, b], [c, d]) => ratio(a * c, b * d),
  "/": ([a, b], [c, d]) => ratio(a * d, b * c),
  "^": ([a, b], [c, d]) => {
    const power = c / d;
    if (!a || c % d || power * power > 90n * 90n) throw new Uncertain();
    return power < 0n ? ratio(b ** -power, a ** -power) : ratio(a ** power, b ** power);
  },
};

function calculated(tokens) {
  const rest = [...tokens];
  const takes = (...signs) => signs.includes(rest[0]) && rest.shift();
  const chain = (operand, ...signs) => {
    let value = operand();
    for (let sign; (sign = takes(...signs)); ) value = OPERATIONS[sign](value, operand());
    return value;
  };
  const sum = () => chain(() => chain(signed, "*", "/"), "+", "-");
  function signed() {
    if (takes("-")) return OPERATIONS["-"]([0n, 1n], signed());
    const base = atom();
    return takes("^") ? OPERATIONS["^"](base, signed()) : base;
  }
  function atom() {
    if (takes("(")) {
      const inner = sum();
      if (takes(")")) return inner;
    } else if (/\d/.test(rest[0] ?? "")) {
      const number = decimal(rest.shift());
      return takes("%") ? hundredth(number) : number;
    }
    throw new Uncertain();
  }
  const value = sum();
  if (rest.length) throw new Uncertain();
  return value;
}

// A number without a % sign may be a percentage. It is then kept at face value too.
function inScale(value, places, scale) {
  const isPercent = scale === "percent" || (scale === "probability" && exceeds(value, [1n, 1n]));
  if (!isPercent) return { amounts: [{ value, places }], unscaled: [] };
  return { amounts: [{ value: hundredth(value), places: places === null ? null : places + 2 }], unscaled: [{ value, places }] };
}

const asItIs = (...values) => ({ amounts: values.map((value) => ({ value, places: null })), unscaled: [] });

function plainValue(digits, percent, scale) {
  const [value, places] = [decimal(digits), placesOf(digits)];
  if (/^-[1-9]\d{0,2},\d{3}$/.test(digits)) return null;
  if (percent) return { amounts: [{ value: hundredth(value), places: places + 2 }], unscaled: [] };
  if (scale === "probability" || scale === "percent") {
    return DAY_NUMBER.test(digits) ? null : inScale(value, places, scale);
  }
  const isEither = THOUSANDS.test(digits) && (scale === "count" || digits.includes(","));
  return isEither ? asItIs([value[0], 1n], value) : inScale(value, places, scale);
}

function workedValue(written, { scale, simplified }) {
  const isRatio = scale === "odds" && whole(`${DIGITS}:${DIGITS}`).test(written);
  const tokens = (isRatio ? written.replace(":", "/") : written).match(new RegExp(`${DIGITS}|.`, "g"));
  const text = tokens.join("").replaceAll(",", ".");
  const numbers = tokens.filter((token) => /\d/.test(token)).map(decimal);
  const isDifference = whole(`${DIGITS}%?-${DIGITS}%?`).test(text);
  if (
    (written.includes(",") && tokens.some((token) => THOUSANDS.test(token))) ||
    (isDifference && (scale === "odds" || !exceeds(...numbers))) || // a range
    /\/[\d.]+%|\*10[-^]|^\([^()]*\)$|^\d+([-/])\d+\1\d|\({9}/.test(text) ||
    (simplified && !(/^\d+\/\d+$/.test(text) && commonFactor(numbers[0][0], numbers[1][0]) === 1n))
  ) {
    return null;
  }
  const value = calculated(tokens);
  const isLarge = (number) => exceeds(number, [1n, 1n]);
  const hundreds = numbers.filter((number) => equals(number, [100n, 1n])).length;
  const scaled = /^100\*|\*100(?![\d.%^])/.test(text) && (hundreds === 1 || text.endsWith("*100") || isLarge(value));
  const isBare = scaled || (isLarge(value) && !text.includes("/") && numbers.some(isLarge));
  return isBare && !text.includes("%") ? inScale(value, null, scale) : asItIs(value);
}

const onKeyboard = (response) =>
  stripped(response).replace(/[−–]/g, "-").replaceAll("×", "*").replaceAll("÷", "/").replaceAll("**", "^");

// The marker's `Numeric`, as { amounts, unscaled }. Null in any doubt.
function readValue(response, prompt) {
  const spaced = onKeyboard(response);
  if (whyUnreadable(response, prompt) || !/^[-+*/^():%.,\d ]+$/.test(spaced) || /[\d.,] +[\d.,]|^- /.test(spaced)) return null;
  const text = spaced.replaceAll(" ", "");
  if (text.includes("%") && !["probability", "percent"].includes(prompt.scale)) return null;
  try {
    if (prompt.scale === "count" && /^[1-9]\d{0,2}(?:,\d{3}){2,}$/.test(text)) return asItIs(decimal(text.replaceAll(",", "")));
    const plain = text.match(whole(`(-?${DIGITS})(%?)`));
    return plain ? plainValue(plain[1], plain[2], prompt.scale) : workedValue(text, prompt);
  } catch (error) {
    if (error instanceof Uncertain) return null;
    throw error;
  }
}

// What else the marker takes a wrong response for, before it gives 0: a share, or a spreadsheet's date or time.
function otherMeanings(response, scale) {
  const text = stripped(response);
  const share = scale === "count" && text.match(/^(\d+) ?\/ ?[\d,]+$/);
  if (share) return [share[1]];
  if (/^[12]?\d{3,6}(?:[.,]0+)?$/.test(text)) {
    const date = new Date(Date.UTC(1899, 11, 30 + parseInt(text, 10)));
    const [month, year] = [date.getUTCMonth() + 1, date.getUTCFullYear()];
    return date.getUTCDate() === 1 ? [`${month}/${year % 100}`, `${month}/${year}`] : [];
  }
  const exactly = scale === "odds" && /^[0-4][.,]\d{2,}$/.test(text) ? text.replace(",", ".") * 24 * 60 : NaN;
  const minutes = Math.round(exactly);
  if (!(Math.abs(exactly - minutes) < 0.01)) return [];
  return Array.from({ length: Math.floor(minutes / 60) + 1 }, (_, hours) => `${hours}:${minutes - 60 * hours}`);
}
