// What the other parts of this script share.
const page = document.documentElement;
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// Calls back for each element at first, whenever its width changes, and with the paper's for print.
function onWidth(selector, fit) {
  // The text of an A4 or Letter page. It is measured on screen, where the letters are larger.
  const PAPER_WIDTH = '51rem';
  for (const element of all(selector)) {
    let width;
    const refit = () => {
      if (width !== element.offsetWidth) fit(element, (width = element.offsetWidth));
    };
    refit();
    new ResizeObserver(() => requestAnimationFrame(refit)).observe(element);
    // Safari may run this script before the style has arrived.
    addEventListener('load', () => fit(element, (width = element.offsetWidth)));
    addEventListener('beforeprint', () => {
      element.style.width = PAPER_WIDTH;
      fit(element, element.offsetWidth, true);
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
