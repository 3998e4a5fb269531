// Finds the best articles of the whole blog. Candidates are read in the order of the most that they
// can score, and a result is settled once no unread candidate can beat it.
const RESULTS_AT_ONCE = 8;
const TEXTS_AT_ONCE = 20;

// Titles come first, then summaries, headings and tags, and then mentions. A whole number, so that
// the order of the terms cannot tip a tie.
const scoreOf = (inTitle, inLead, mentions) =>
  (inTitle ? 1e8 : inLead ? 1e6 : 0) + Math.round(1000 * Math.log2(1 + Math.min(MOST_MENTIONS, mentions)));
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const bestFirst = (a, b) => b.score - a.score || b.article - a.article;

function confirm(article, [url, title, about, lead, text], terms) {
  const [inTitle, inLead, inText] = [title, lead, text].map((part) => matchesIn(part, terms));
  if (new Set([...inTitle, ...inText].map((match) => match.term)).size < terms.length) return null;
  const scores = terms.map((term) => {
    const has = (matches) => matches.some((match) => match.term === term && !match.inside);
    const mentions = inText.filter((match) => match.term === term).map((match) => (match.inside ? 1 / 64 : 1));
    return scoreOf(has(inTitle), has(inLead), sum(mentions));
  });
  return { article, url, title, about, score: sum(scores), context: around(text, bestOf(inText)) };
}

function around(text, { start, end } = { start: 0, end: 0 }) {
  const reach = IS_DENSE.test(text.slice(Math.max(0, start - 20), start + 20)) ? 28 : 56;
  const [from, to] = [Math.max(0, start - reach), end + 2 * reach];
  const before = text.slice(from, start);
  const after = text.slice(end, to);
  return (from > 0 ? '…' + before.replace(/^(\w+\s|[\udc00-\udfff])/, '') : before)
    + text.slice(start, end)
    + (to < text.length ? after.replace(/(\s\w+|[\ud800-\udbff])$/, '') + '…' : after);
}

async function rank(terms) {
  const index = await load('index', Date.now());
  const unread = (await candidatesFor(terms, index)).map(({ article, weights }) => ({
    article,
    score: sum(weights.map((weight) => scoreOf(weight & IN_TITLE, weight & IN_LEAD, weight & MOST_MENTIONS))),
  })).sort(bestFirst);
  const confirmed = [];

  // To bound the download, it also stops after so many texts, but only with something to show.
  async function next(isWanted) {
    const texts = new Set();
    const isSettled = () => confirmed[RESULTS_AT_ONCE - 1]?.score >= unread[0].score;
    while (isWanted() && unread.length > 0 && !isSettled() && !(confirmed.length > 0 && texts.size >= TEXTS_AT_ONCE)) {
      const batch = await Promise.all(unread.slice(0, 4).map(async ({ article }) => {
        const name = `text-${Math.floor(article / index.articlesPerText)}`;
        texts.add(name);
        return confirm(article, (await load(name, index.version))[article % index.articlesPerText], terms);
      }));
      unread.splice(0, batch.length);
      confirmed.push(...batch.filter(Boolean));
      confirmed.sort(bestFirst);
    }
    return confirmed.splice(0, RESULTS_AT_ONCE);
  }
  return { next, hasMore: () => unread.length + confirmed.length > 0 };
}
