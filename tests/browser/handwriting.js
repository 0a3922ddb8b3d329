// Letters as a hand might draw them: the points that each stroke passes through, in an em of 1000.

/** @typedef {[x: number, y: number]} Point */

/** @param {string} text strokes parted by "|", each "x,y x,y ..." @returns {Point[][]} */
function strokes(text) {
  return text.split("|").map((stroke) =>
    stroke
      .trim()
      .split(" ")
      .map((point) => /** @type {Point} */ (point.split(",").map(Number))),
  );
}

export const letters = {
  A: strokes("-250,0 -110,360 20,700 | 20,700 140,340 240,0 | -170,240 10,255 190,262"),
  a: strokes(
    "160,410 30,480 -130,380 -195,170 -110,15 50,70 150,270 | 175,480 155,230 170,60 230,5",
  ),
  B: strokes(
    "-160,700 -175,350 -190,0 | -160,690 30,705 160,580 70,420 -110,372 | " +
      "-110,372 110,350 215,200 90,40 -185,5",
  ),
  d: strokes(
    "150,400 20,470 -140,370 -195,160 -100,12 60,80 145,260 | 190,730 160,350 160,80 220,5",
  ),
  e: strokes("-170,225 20,255 160,360 60,475 -110,400 -180,190 -90,25 60,15 190,100"),
  g: strokes(
    "160,410 30,480 -130,380 -180,190 -90,50 60,110 150,280 | " +
      "180,480 155,150 120,-120 -20,-215 -180,-140",
  ),
  H: strokes("-200,700 -215,350 -230,0 | 230,700 215,350 205,0 | -210,345 0,360 215,370"),
  n: strokes("-160,480 -170,240 -180,0 | -168,260 -70,420 70,475 165,360 170,170 180,0"),
  가: strokes(
    "-340,640 -180,655 -20,660 | -20,660 -110,380 -340,140 | 190,790 185,380 180,-40 | 190,400 370,415",
  ),
  노: strokes("-240,730 -250,540 -210,430 20,415 290,440 | 10,330 5,90 | -390,70 0,80 390,95"),
  의: strokes(
    "-130,720 -290,600 -250,420 -70,400 20,560 -130,720 | -390,190 -130,205 110,245 | 250,790 245,380 240,-40",
  ),
  한: strokes(
    "-230,790 -110,780 | -380,670 40,680 | -170,590 -290,490 -170,390 -50,490 -170,590 | " +
      "210,790 205,220 | 210,520 390,525 | -230,250 -220,20 260,10",
  ),
  니: strokes("-300,680 -310,380 -270,230 -100,225 90,280 | 250,790 245,380 240,-40"),
};

/** The same letters in another hand. */
export const otherA = strokes("-330,0 -300,420 -150,670 150,670 300,420 330,0 | -400,300 400,300");

/**
 * A Catmull-Rom curve through the points.
 * @param {Point[]} points @returns {Point[]}
 */
export function smooth(points) {
  const steps = 6;
  return Array.from({ length: (points.length - 1) * steps + 1 }, (_, step) => {
    const t = (step % steps) / steps;
    /** @param {0 | 1} axis */
    const along = (axis) => {
      const [a = 0, b = 0, c = 0, d = 0] = [-1, 0, 1, 2].map((offset) => {
        const index = Math.min(Math.max(Math.floor(step / steps) + offset, 0), points.length - 1);
        return points[index]?.[axis];
      });
      return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
    };
    return [along(0), along(1)];
  });
}
