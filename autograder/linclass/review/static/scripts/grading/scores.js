// What each key makes of a score. A score is { points, items }, and typed points win over items.

const scoreOf = (items, points = null) => (items.length || points !== null ? { points, items } : null);

export function toggled({ items }, id) {
  return scoreOf(items.includes(id) ? items.filter((other) => other !== id) : [...items, id]);
}

export function full(_, { rubric, possible }) {
  const earning = rubric.filter((item) => item.points > 0);
  const sum = earning.reduce((total, item) => total + item.points, 0);
  const ids = earning.map((item) => item.id);
  return scoreOf(ids, ids.length && sum > possible - 1e-6 ? null : possible);
}

// Items that name an error stay, since they tell the student why.
export function nothing({ items }, { rubric }) {
  const errors = rubric.filter((item) => item.points <= 0 && items.includes(item.id));
  const ids = errors.map((item) => item.id);
  return scoreOf(ids, ids.length ? null : 0);
}

export const typed = ({ items }, text) => scoreOf(items, text.trim() || null);
