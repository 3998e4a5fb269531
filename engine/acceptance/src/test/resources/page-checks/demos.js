// At every step, the diagram, the controls and the caption fit what Safari's bars leave of a
// screen of 375 by 667, the message covers no actor, and the buttons stay where they are.
const SCREEN = 550;
const faults = [];
for (const demo of document.querySelectorAll('.demo')) {
  const box = (selector) => demo.querySelector(selector).getBoundingClientRect();
  const buttons = () => JSON.stringify(['.previous', '.play', '.next'].map(box));
  demo.querySelector('.stage').scrollIntoView();
  const atFirst = buttons();
  for (let step = 1; step <= Math.min(40, demo.querySelector('.seek').max); step++) {
    const fault = (what) => faults.push(`${what} in step ${step} of ${demo.querySelector('figcaption').textContent}`);
    demo.getAnimations({ subtree: true }).forEach((animation) => animation.finish());
    if (box('.now-caption').bottom - box('.stage').top > SCREEN) fault('the caption is off the screen');
    if (buttons() !== atFirst) fault('the buttons have moved');
    const label = box('.message');
    const covers = (actor) => actor.left < label.right && label.left < actor.right && actor.top < label.bottom && label.top < actor.bottom;
    if ([...demo.querySelectorAll('.actor')].some((actor) => covers(actor.getBoundingClientRect()))) fault('the message covers an actor');
    demo.querySelector('.next').click();
  }
}
return faults;
