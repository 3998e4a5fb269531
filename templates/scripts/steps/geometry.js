// Where an arrow and its message go, among the boxes of the actors.
const POINTS = 40;

const grown = (box, by) => ({ x: box.x - by, y: box.y - by, w: box.w + 2 * by, h: box.h + 2 * by });
const centre = (box) => ({ x: box.x + box.w / 2, y: box.y + box.h / 2 });
const holds = (box, p) => p.x > box.x && p.x < box.x + box.w && p.y > box.y && p.y < box.y + box.h;
const shared = (a, b) => Math.max(0, Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x))
  * Math.max(0, Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y));
const cheapest = (options, cost) => options.map((option) => [cost(option), option]).sort((a, b) => a[0] - b[0])[0][1];
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

// The least bent curve from one box to another that is long enough to see and clear of the rest.
function route(from, to, others, stage) {
  const [a, b] = [centre(from), centre(to)];
  const across = { x: (a.y - b.y) / distance(a, b), y: (b.x - a.x) / distance(a, b) };
  const curves = [0, 30, -30, 60, -60, 90, -90, 120, -120, 160, -160, 210, -210].map((bend) => {
    const points = Array.from({ length: 201 }, (_, i) => {
      const t = i / 200;
      const [along, aside] = [t * t * (3 - 2 * t), 3 * t * (1 - t) * bend];
      return { x: a.x + (b.x - a.x) * along + across.x * aside, y: a.y + (b.y - a.y) * along + across.y * aside };
    });
    return { bend, points: points.filter((p) => !holds(grown(from, 4), p) && !holds(grown(to, 6), p)) };
  });
  const { points } = cheapest(curves, ({ bend, points }) => {
    if (points.length < 2 || distance(points[0], points.at(-1)) < 34) return 1e6 - points.length;
    const blocked = points.filter((p) => others.some((box) => holds(grown(box, 5), p))).length;
    return Math.abs(bend) + 20 * blocked + 200 * points.filter((p) => !holds(grown(stage, -4), p)).length;
  });
  return Array.from({ length: POINTS }, (_, i) => points[Math.round((i * (points.length - 1)) / (POINTS - 1))] ?? a);
}

// The size and the spot nearest to the anchor at which a label covers none of the obstacles.
function spotFor(sizes, anchor, obstacles, stage) {
  const spots = [];
  for (const { w, h, limit } of sizes) {
    for (let dy = -96; dy <= 144; dy += 8) {
      for (let dx = -192; dx <= 192; dx += 8) {
        const x = Math.max(4, Math.min(stage.w - w - 4, anchor.x + dx - w / 2));
        const y = Math.max(4, Math.min(stage.h - h - 4, anchor.y + dy - h));
        spots.push({ x, y, w, h, limit });
      }
    }
  }
  return cheapest(spots, (spot) => distance(centre(spot), anchor) + 2 * spot.h
    + obstacles.reduce((sum, box) => sum + shared(spot, box), 0));
}
