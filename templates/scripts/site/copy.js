// A copy button on each block of code or output.
const { copy, copied } = document.body.dataset;
for (const block of all('main pre')) {
  const button = Object.assign(document.createElement('button'), {
    type: 'button', className: 'copy', textContent: copy, ariaLive: 'polite',
  });
  button.addEventListener('click', async () => {
    // Of a session at a console, only what was typed can be pasted into another.
    const text = all('.command', block).map((command) => command.textContent).join('\n') || block.textContent;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Pages served over plain HTTP have no clipboard API.
      getSelection().selectAllChildren(block);
      block.addEventListener('copy', (event) => {
        event.clipboardData.setData('text/plain', text);
        event.preventDefault();
      }, { once: true });
      if (!document.execCommand('copy')) return;
    }
    button.textContent = copied;
    setTimeout(() => (button.textContent = copy), 1600);
  });
  const frame = Object.assign(document.createElement('div'), { className: 'copyable' });
  block.replaceWith(frame);
  frame.append(block, button);
}
