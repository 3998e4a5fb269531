// What every page does: the colour switch, copy buttons, the contents' marker, and opening search.
(() => {
  'use strict';
  const page = document.documentElement;
  const all = (selector) => [...document.querySelectorAll(selector)];

  const themeSwitch = document.querySelector('.theme-switch');
  if (themeSwitch) {
    const system = matchMedia('(prefers-color-scheme: dark)');
    const isDark = () => (page.dataset.theme ? page.dataset.theme === 'dark' : system.matches);
    const announce = () => themeSwitch.setAttribute('aria-pressed', isDark());
    themeSwitch.addEventListener('click', () => {
      page.dataset.theme = isDark() ? 'light' : 'dark';
      announce();
      try {
        localStorage.setItem('labpress-theme', page.dataset.theme);
      } catch {
        // Storage is switched off, so the choice lasts for this page only.
      }
    });
    system.addEventListener('change', announce);
    announce();
  }

  const { copy, copied } = document.body.dataset;
  for (const block of all('main pre')) {
    const button = Object.assign(document.createElement('button'), {
      type: 'button', className: 'copy', textContent: copy, ariaLive: 'polite',
    });
    button.addEventListener('click', async () => {
      try {
        await navigator.clipboard.writeText(block.textContent);
      } catch {
        // Pages served over plain HTTP have no clipboard API.
        getSelection().selectAllChildren(block);
        if (!document.execCommand('copy')) return;
      }
      button.textContent = copied;
      setTimeout(() => (button.textContent = copy), 1600);
    });
    const frame = Object.assign(document.createElement('div'), { className: 'copyable' });
    block.replaceWith(frame);
    frame.append(block, button);
  }

  // What scrolls must be reachable by keyboard; what fits should not cost a Tab.
  const overflow = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      const scrolls = target.scrollWidth > target.clientWidth || target.scrollHeight > target.clientHeight;
      if (scrolls) target.tabIndex = 0;
      else target.removeAttribute('tabindex');
    }
  });
  all('main pre, main table, .scroll').forEach((block) => overflow.observe(block));

  const contents = document.querySelector('.contents details');
  if (contents) {
    const sections = all('.contents a')
      .map((link) => ({ link, heading: document.getElementById(decodeURIComponent(link.hash.slice(1))) }))
      .filter(({ heading }) => heading);
    const mark = () => {
      const current = sections.findLast(({ heading }) => heading.getBoundingClientRect().top < 140);
      for (const section of sections) section.link.classList.toggle('here', section === current);
    };
    addEventListener('scroll', mark, { passive: true });
    mark();
  }

  const search = document.querySelector('dialog.search');
  if (search) {
    const input = search.querySelector('input');
    input.addEventListener('input', (event) => (input.dataset.composing = event.isComposing ? 'yes' : ''));
    let script;
    const open = () => {
      if (!search.open) search.showModal();
      input.select();
      script ??= document.head.appendChild(Object.assign(document.createElement('script'), {
        src: search.dataset.script,
        onerror: () => {
          script = undefined;
          search.querySelector('[role=status]').textContent = search.dataset.failed;
        },
      }));
    };
    all('.search-open').forEach((button) => button.addEventListener('click', open));
    search.querySelector('.search-close').addEventListener('click', () => search.close());
    search.addEventListener('click', (event) => event.target === search && search.close());
    addEventListener('keydown', (event) => {
      const typing = event.target.closest?.('input:not([type=range]), textarea, select, [contenteditable]');
      const command = event.ctrlKey || event.metaKey;
      if (command ? event.key === 'k' : event.key === '/' && !typing) {
        event.preventDefault();
        open();
      }
    });
  }
})();
