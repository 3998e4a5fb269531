// What is too wide for the page. A table is stacked on a phone and on paper, and scrolls elsewhere.
const PHONE_WIDTH = 640;

// Gives each cell its column's name. Without one name for each cell, a table cannot be stacked.
function nameColumns(table) {
  const [head, ...rows] = table.rows;
  if (table.tHead?.rows.length !== 1 || table.querySelector('[colspan], [rowspan]')) return false;
  for (const cell of rows.flatMap((row) => [...row.cells])) {
    const name = head.cells[cell.cellIndex]?.textContent;
    if (name) cell.dataset.column = name;
    if (cell.querySelector('.cell-value')) continue;
    // As one box, a value that does not fit beside the name moves under it whole.
    const value = Object.assign(document.createElement('div'), { className: 'cell-value' });
    value.append(...cell.childNodes);
    cell.append(value);
  }
  return true;
}

onWidth('.scroll', (frame, width, onPaper) => {
  const table = frame.querySelector('table');
  if (!table) return;
  frame.classList.remove('stacked', 'scrolls');
  if (table.offsetWidth <= width) return;
  frame.classList.add((onPaper || width <= PHONE_WIDTH) && nameColumns(table) ? 'stacked' : 'scrolls');
});

// What scrolls must be reachable by keyboard; what fits should not cost a Tab.
const overflow = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const scrolls = target.scrollWidth > target.clientWidth || target.scrollHeight > target.clientHeight;
    if (scrolls) target.tabIndex = 0;
    else target.removeAttribute('tabindex');
  }
});
all('main pre, main table, .scroll, .katex-display').forEach((block) => overflow.observe(block));
