// The reader's colours and language, kept for the next page and the next visit.
function remember(name, choice) {
  try {
    localStorage.setItem(`labpress-${name}`, choice);
  } catch {
    // Storage is switched off, so the choice lasts for this page only.
  }
}

const themeSwitch = document.querySelector('.theme-switch');
const systemDark = matchMedia('(prefers-color-scheme: dark)');
const isDark = () => (page.dataset.theme ? page.dataset.theme === 'dark' : systemDark.matches);
const announceColours = () => themeSwitch?.setAttribute('aria-pressed', isDark());

// The choice may have changed in another tab, or while Back kept this page in memory.
function recallColours() {
  try {
    page.dataset.theme = localStorage.getItem('labpress-theme') ?? '';
  } catch {
    // The page keeps the colours that it has.
  }
  announceColours();
}

themeSwitch?.addEventListener('click', () => {
  page.dataset.theme = isDark() ? 'light' : 'dark';
  remember('theme', page.dataset.theme);
  announceColours();
});
systemDark.addEventListener('change', announceColours);
addEventListener('pageshow', recallColours);
addEventListener('storage', recallColours);
announceColours();

for (const link of all('a.language')) link.addEventListener('click', () => remember('language', link.hreflang));
