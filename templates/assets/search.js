// Search. The index names the articles that may match; their text, loaded a few articles at a
// time, confirms each match and gives its context. Both arrive as scripts, which also load from disk.
(() => {
  'use strict';
  const dialog = document.querySelector('dialog.search');
  const input = dialog.querySelector('input');
  const status = dialog.querySelector('[role=status]');
  const list = dialog.querySelector('ol');
  const more = dialog.querySelector('.search-more');
  const words = dialog.dataset;

  const RESULTS_AT_ONCE = 8;
  const TEXTS_AT_ONCE = 12;
  const MOST_KEYS = 8;

  // Keys are made exactly as the generator's SearchKeys makes them.
  const KEY_BITS = 20;
  const LONGEST_PREFIX = 16;
  const PLACES = 3;
  const DENSE = '\\u0e00-\\u0eff\\u3005-\\u3007\\u3040-\\udfff\\uf900-\\ufaff';
  const IS_DENSE = new RegExp(`[${DENSE}]`);
  const RUNS = new RegExp(`[${DENSE}]+|[^${DENSE}]+`, 'g');
  const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

  // One char for one, so that a position in the folded text is a position in the original.
  const fold = (text) => text.replace(/[A-Z\u00c0-\u1fff\uff01-\uff5e]/g, (char) => {
    const code = char.charCodeAt(0);
    return (code > 0xff00 ? String.fromCharCode(code - 0xfee0) : char).toLowerCase()[0];
  });

  function keyOf(token) {
    let hash = 0;
    for (let i = 0; i < token.length; i++) hash = Math.imul(hash ^ (hash >>> 15) ^ token.charCodeAt(i), 0x9e3779b1);
    return hash >>> (32 - KEY_BITS);
  }

  // Quotation marks ask for a phrase; other terms may stand anywhere in the article. A change of
  // script ends a term, since writers differ on putting a space there.
  function termsOf(query) {
    return [...fold(query).matchAll(/["“”]([^"“”]+)["“”]|[^\s"“”]+/g)]
      .flatMap(([word, phrase]) => phrase ?? word.match(RUNS))
      .filter((term) => IS_DENSE.test(term) || /[\p{L}\p{Nd}]/u.test(term));
  }

  function keysOf(terms) {
    const tokens = (terms.join(' ').match(RUNS) ?? []).flatMap((run) => {
      if (!IS_DENSE.test(run)) return (run.match(/[\p{L}\p{Nd}]+/gu) ?? []).map((word) => word.slice(0, LONGEST_PREFIX));
      return Array.from({ length: Math.max(1, run.length - 1) }, (_, i) => run.slice(i, i + 2));
    });
    const keys = [...new Set(tokens.map(keyOf))];
    const count = Math.min(keys.length, MOST_KEYS);
    return Array.from({ length: count }, (_, i) => keys[Math.floor((i * keys.length) / count)]);
  }

  const files = new Map();
  window.labpressSearch = (data) => document.currentScript.deliver(data);
  function load(name, version) {
    if (!files.has(name)) {
      files.set(name, new Promise((deliver, fail) => {
        const script = Object.assign(document.createElement('script'), {
          src: `${words.index}${name}.js?v=${version}`,
          deliver,
          onload: () => script.remove(),
          onerror: () => {
            files.delete(name);
            fail(new Error(`Could not load ${script.src}`));
          },
        });
        document.head.append(script);
      }));
    }
    return files.get(name);
  }

  // Maps each article that has the key to its best place: 0 title, 1 summary or heading, 2 body.
  async function articlesWith(key, index) {
    const keysPerShard = 2 ** KEY_BITS / index.shards;
    const shard = Math.floor(key / keysPerShard);
    const encoded = await load(`keys-${shard}`, index.version);
    let at = 0;
    const next = () => {
      let number = 0;
      for (let shift = 0; ; shift += 5) {
        const digit = DIGITS.indexOf(encoded[at++]);
        number |= (digit & 31) << shift;
        if (digit < 32) return number;
      }
    };
    const found = new Map();
    for (let row = shard * keysPerShard; at < encoded.length && row <= key; ) {
      row += next();
      for (let left = next(), article = 0; left > 0; left--) {
        const entry = next();
        article += Math.floor(entry / PLACES);
        if (row === key) found.set(article, entry % PLACES);
      }
    }
    return found;
  }

  async function candidatesFor(terms, index) {
    const sets = await Promise.all(keysOf(terms).map((key) => articlesWith(key, index)));
    return [...(sets[0]?.keys() ?? [])]
      .filter((article) => sets.every((set) => set.has(article)))
      .map((article) => ({ article, place: Math.max(...sets.map((set) => set.get(article))) }))
      .sort((a, b) => a.place - b.place || b.article - a.article);
  }

  function confirm([url, title, about, text], terms) {
    const [foldedTitle, foldedText] = [fold(title), fold(text)];
    if (!terms.every((term) => foldedTitle.includes(term) || foldedText.includes(term))) return null;
    const inTitle = terms.filter((term) => foldedTitle.includes(term)).length;
    const mentions = terms.reduce((sum, term) => sum + foldedText.split(term).length - 1, 0);
    const at = [terms.join(' '), ...terms].map((term) => foldedText.indexOf(term)).find((i) => i >= 0) ?? 0;
    return { url, title, about, inTitle, mentions, context: around(text, at, terms.join(' ').length) };
  }

  function around(text, at, length) {
    const reach = IS_DENSE.test(text.slice(Math.max(0, at - 20), at + 20)) ? 28 : 56;
    const [start, end] = [Math.max(0, at - reach), at + length + 2 * reach];
    const before = text.slice(start, at);
    const after = text.slice(at + length, end);
    return (start > 0 ? '…' + before.replace(/^(\w+|[\udc00-\udfff])\s?/, '') : before)
      + text.slice(at, at + length)
      + (end < text.length ? after.replace(/\s?(\w+|[\ud800-\udbff])$/, '') + '…' : after);
  }

  function marked(tag, text, terms) {
    const element = document.createElement(tag);
    const pattern = new RegExp(terms.map((term) => term.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|'), 'g');
    let done = 0;
    for (const { 0: match, index } of fold(text).matchAll(pattern)) {
      const mark = Object.assign(document.createElement('mark'), { textContent: text.slice(index, index + match.length) });
      element.append(text.slice(done, index), mark);
      done = index + match.length;
    }
    element.append(text.slice(done));
    return element;
  }

  function entryFor(result, terms) {
    const link = Object.assign(document.createElement('a'), { href: words.root + result.url });
    const about = Object.assign(document.createElement('small'), { textContent: result.about });
    link.append(marked('strong', result.title, terms), about, marked('span', result.context, terms));
    const entry = document.createElement('li');
    entry.append(link);
    return entry;
  }

  let current;

  // Stops early only once it has something to show, so no match is ever out of reach.
  async function showMore(search) {
    const { terms, index, waiting } = search;
    const results = [];
    const texts = new Set();
    const enough = () => results.length >= RESULTS_AT_ONCE || (results.length > 0 && texts.size >= TEXTS_AT_ONCE);
    while (waiting.length > 0 && !enough()) {
      const batch = await Promise.all(waiting.splice(0, 4).map(async ({ article }) => {
        const name = `text-${Math.floor(article / index.articlesPerText)}`;
        texts.add(name);
        return confirm((await load(name, index.version))[article % index.articlesPerText], terms);
      }));
      if (search !== current) return;
      results.push(...batch.filter(Boolean));
    }
    results.sort((a, b) => b.inTitle - a.inTitle || b.mentions - a.mentions);
    search.entries.push(...results.map((result) => entryFor(result, terms)));
    list.replaceChildren(...search.entries);
    const count = search.entries.length;
    const message = waiting.length > 0 ? words.some : [words.none, words.one][count] ?? words.all;
    status.textContent = message.replace('{count}', count);
    more.hidden = waiting.length === 0;
  }

  async function attempt(search, work) {
    list.ariaBusy = true;
    try {
      await work();
    } catch {
      if (search === current) {
        status.textContent = words.failed;
        search.failed = true;
      }
    }
    if (search === current) list.ariaBusy = false;
  }

  function start() {
    const terms = termsOf(input.value);
    if (terms.length > 0 && String(current?.terms) === String(terms) && !current.failed) return;
    const search = (current = { terms, entries: [] });
    more.hidden = true;
    attempt(search, async () => {
      if (terms.length === 0) {
        list.replaceChildren();
        status.textContent = input.value.trim() ? words.none : '';
        return;
      }
      status.textContent = words.searching;
      search.index = await load('index', Date.now());
      search.waiting = await candidatesFor(terms, search.index);
      if (search === current) await showMore(search);
    });
  }

  let pause;
  const startSoon = (event) => {
    clearTimeout(pause);
    if (!event.isComposing) pause = setTimeout(start, 180);
  };
  input.addEventListener('input', startSoon);
  input.addEventListener('compositionend', startSoon);
  more.addEventListener('click', async () => {
    const search = current;
    const shown = search.entries.length;
    await attempt(search, () => showMore(search));
    search.entries[shown]?.firstChild.focus();
  });

  dialog.addEventListener('keydown', (event) => {
    // Safari ends the composition before this event, and marks it with 229 instead.
    if (event.isComposing || event.keyCode === 229) return;
    const stops = [input, ...list.querySelectorAll('a'), ...(more.hidden ? [] : [more])];
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (move) {
      event.preventDefault();
      stops[stops.indexOf(document.activeElement) + move]?.focus();
    } else if (event.key === 'Enter' && event.target === input) {
      start();
      if (list.ariaBusy !== 'true') list.querySelector('a')?.click();
    } else if (event.key === 'Escape') {
      dialog.close();
    }
  });

  // The reader may have typed while this script was on its way.
  if (!input.dataset.composing) start();
})();
