// Draws Mermaid's diagrams in the reader's colours. One that cannot be drawn keeps showing its source.
const diagrams = all('.diagram[data-script]');
let diagramsDrawn = 0;

async function drawDiagram(diagram) {
  const drawing = Object.assign(document.createElement('div'), { className: 'drawing', tabIndex: 0 });
  drawing.innerHTML = (await mermaid.render(`lp-diagram-${diagramsDrawn++}`, diagram.querySelector('pre').textContent)).svg;
  // Below half its size the words are too small, so it scrolls instead.
  drawing.firstChild.style.minWidth = `${drawing.firstChild.viewBox.baseVal.width / 2}px`;
  diagram.querySelector('.drawing')?.remove();
  diagram.prepend(drawing);
}

function drawDiagrams() {
  const fontFamily = getComputedStyle(document.body).fontFamily;
  mermaid.initialize({ startOnLoad: false, suppressErrorRendering: true, theme: isDark() ? 'dark' : 'neutral', fontFamily });
  diagrams.forEach((diagram) => drawDiagram(diagram).catch(console.warn));
}

if (diagrams.length) {
  document.head.append(Object.assign(document.createElement('script'), {
    src: diagrams[0].dataset.script,
    onload() {
      drawDiagrams();
      systemDark.addEventListener('change', drawDiagrams);
      new MutationObserver(drawDiagrams).observe(page, { attributeFilter: ['data-theme'] });
    },
  }));
}
