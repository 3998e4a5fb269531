// What the other parts of this script share.
const page = document.documentElement;
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// Calls back for each element at first, whenever its width changes, and with the paper's for print.
function onWidth(selector, fit) {
  // The text of an A4 or Letter page, with the margins that browsers give it.
  const PAPER_WIDTH = 680;
  for (const element of all(selector)) {
    let width;
    const refit = () => {
      if (width !== element.offsetWidth) fit(element, (width = element.offsetWidth));
    };
    refit();
    new ResizeObserver(() => requestAnimationFrame(refit)).observe(element);
    addEventListener('beforeprint', () => {
      element.style.width = `${PAPER_WIDTH}px`;
      fit(element, PAPER_WIDTH, true);
      element.style.width = '';
    });
    addEventListener('afterprint', () => fit(element, width));
  }
}

// Paper cannot be unfolded. This listener comes first, so that what it opens can be measured.
addEventListener('beforeprint', () => {
  const closed = all('main details:not([open])');
  closed.forEach((details) => (details.open = true));
  addEventListener('afterprint', () => closed.forEach((details) => (details.open = false)), { once: true });
});
