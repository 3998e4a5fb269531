// A copy button on each block of code or output.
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
