// KaTeX warns of characters that its fonts lack, which a browser takes from others.
console.warn = () => {};

// Gives the markup and an error, of which one is empty.
function typeset(source, displayMode) {
  // Formulas from other sites have these: MathJax knows two, and Markdown made people escape stars.
  const macros = { '\\mbox': '\\text{#1}', '\\label': '\\@firstoftwo{}{#1}', '\\*': '*' };
  try {
    return [katex.renderToString(source, { displayMode, macros, strict: false }), ''];
  } catch (error) {
    return ['', error.rawMessage ?? error.message];
  }
}
