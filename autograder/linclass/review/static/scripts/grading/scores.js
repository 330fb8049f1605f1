// What each key makes of a score, which is { points, items, fromFull }. Typed points win over
// items. The items' sum starts at 0, or with `fromFull` at the question's points.

const SLACK = 1e-6;

const scoreOf = (items, points = null, fromFull = false) =>
  items.length || points !== null ? { points, items, fromFull } : null;

const onlyDeducts = (rubric) =>
  rubric.some((item) => item.points < 0) && rubric.every((item) => item.points <= 0);

export function toggled({ items, fromFull }, id, { rubric }) {
  const earns = rubric.some((item) => item.id === id && item.points > 0);
  const ids = items.includes(id) ? items.filter((other) => other !== id) : [...items, id];
  return scoreOf(ids, null, !earns && (fromFull || onlyDeducts(rubric)));
}

// The largest items that make up the points, so none that stands for partial credit.
export function full(_, { rubric, possible }) {
  const items = [];
  let missing = possible;
  for (const { id, points } of [...rubric].sort((one, other) => other.points - one.points)) {
    if (points <= 0 || points > missing + SLACK) continue;
    items.push(id);
    missing -= points;
  }
  return items.length && missing < SLACK ? scoreOf(items) : { points: null, items: [], fromFull: true };
}

// Items that name an error stay, since they tell the student why.
export function nothing({ items }, { rubric }) {
  const errors = rubric.filter((item) => item.points <= 0 && items.includes(item.id));
  const ids = errors.map((item) => item.id);
  return scoreOf(ids, ids.length ? null : 0);
}

export const typed = ({ items, fromFull }, text) => scoreOf(items, text.trim() || null, fromFull);
