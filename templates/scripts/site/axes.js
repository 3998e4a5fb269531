// Leaves out every second, third… label of a horizontal axis, until no two touch.
onWidth('.plot', (plot) => {
  const GAP = 6;
  const labels = all('.tick-label', plot);
  const boxes = labels.map((label) => label.getBoundingClientRect());
  const collides = (stride) =>
    boxes.some((box, i) => i > 0 && i % stride === 0 && box.left < boxes[i - stride].right + GAP);
  let stride = 1;
  while (collides(stride)) stride++;
  labels.forEach((label, i) => label.classList.toggle('crowded', i % stride !== 0));
});
