// Marks the section being read in the table of contents.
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
