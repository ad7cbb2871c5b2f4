// A picture for each small game, 50 mm wide and 40 mm high, with the dice that it takes.

#import "theme.typ": classic, colors, die, dice, ink, panel, trinket
#import "drawing.typ": *

#let oval(x, y, across, down, fill, stroke: pen) = at(x - across, y - down, ellipse(
  width: 2mm * across,
  height: 2mm * down,
  fill: fill,
  stroke: stroke,
))

#let thrown(look, x, y, face, size, turn) = at(x, y, rotate(turn, trinket(look, face, size * 1mm)))

#let beetle(look, faces, paint) = {
  for way in (-1, 1) {
    for (y, knee, foot) in ((20, 17, 13.5), (25, 24.5, 26.5), (30, 32, 36)) {
      stroke-through((17 + way * 6, y), (17 + way * 11, knee), (17 + way * 13.5, foot))
    }
    stroke-through((17 + way * 1.6, 9), (17 + way * 3, 5.5), (17 + way * 5.5, 4))
    disc(17 + way * 5.5, 4, 0.7, ink, stroke: none)
  }
  shape(ink, (15.8, 33.5), (18.2, 33.5), (17, 37.2))
  disc(17, 12.5, 4.6, white)
  oval(17, 24.5, 8, 9.6, paint)
  stroke-through((17, 15), (17, 34))
  for way in (-1, 1) {
    disc(17 + way * 1.8, 11.6, 0.75, ink, stroke: none)
    for (x, y) in ((3.4, 20.5), (4.6, 25.2), (3, 29.6)) { disc(17 + way * x, y, 1.2, white, stroke: hairline) }
  }
  thrown(look, 34.5, 14, faces.first(), 11.5, 10deg)
}

#let pig(look, faces, paint) = {
  for way in (-1, 1) { rounded(paint, 0.25, ((17.5 + way * 3, 10.5), (17.5 + way * 13, 5), (17.5 + way * 12, 18))) }
  oval(17.5, 21.5, 13, 12, white)
  oval(17.5, 24, 5.4, 4, paint)
  for way in (-1, 1) {
    disc(17.5 + way * 5, 17.6, 1.05, ink, stroke: none)
    oval(17.5 + way * 1.9, 24, 0.8, 1.3, ink, stroke: none)
  }
  at(0, 0, curve(stroke: pen, curve.move(point((14.5, 29.6))), curve.quad(point((17.5, 31.8)), point((20.5, 29.6)))))
  thrown(look, 34.5, 14, faces.first(), 11.5, -10deg)
}

// A train, with a die for each wagon.
#let boston(look, faces, paint) = {
  stroke-through((2.5, 32), (47.5, 32))
  for (x, y, radius) in ((6.6, 13, 1.4), (9.8, 9.4, 2), (15.2, 7.2, 2.6)) { disc(x, y, radius, white, stroke: hairline) }
  stroke-through((14, 27), (44, 27))
  shape(ink, (4.4, 16.2), (7.6, 16.2), (7, 21), (5, 21))
  slab(3, 20.5, 9, 7.5, paint, radius: 1.8)
  slab(10, 15.5, 6.5, 12.5, paint, radius: 0.6)
  slab(9.2, 14.6, 8.1, 1.2, ink, radius: 0.6)
  slab(11.5, 17.6, 3.5, 3.6, white, radius: 0.6)
  disc(6, 30, 1.9, white)
  disc(12.8, 29.1, 2.8, white)
  for (n, face) in faces.enumerate() {
    let x = 18.4 + 9.9 * n
    for wheel in (2.1, 6.5) { disc(x + wheel, 30.4, 1.5, paint) }
    thrown(look, x, 20, face, 8.6, 0deg)
  }
}

// The free dice are in the air, and the others in the puddle.
#let mud(look, faces, paint) = {
  let stuck = faces.filter(face => face in (2, 5))
  rounded(paint, 0.5, ((1, 29), (10, 23), (25, 25), (41, 22), (50, 31), (39, 38), (24, 35.5), (9, 38)))
  for (n, face) in stuck.enumerate() {
    thrown(look, 12 + 16 * n, 20.5, face, 10, (-14deg, 12deg).at(n))
    oval(17.5 + 15 * n, 31.6, 7, 1.7, paint, stroke: none)
    at(0, 0, curve(stroke: pen, curve.move(point((10.5 + 15 * n, 30.8))), curve.quad(point((17.5 + 15 * n, 28.9)), point((24.5 + 15 * n, 30.8)))))
  }
  for (x, y, radius) in ((7, 21, 0.9), (4.6, 23.6, 0.6), (43, 19.4, 0.9), (45.8, 22, 0.6)) { disc(x, y, radius, paint, stroke: hairline) }
  for (n, face) in faces.filter(face => face not in stuck).enumerate() {
    thrown(look, 7 + 13.5 * n, (6, 4, 6).at(n), face, 9, (-12deg, 5deg, 14deg).at(n))
  }
}

#let chicago(look, faces, paint) = {
  for x in (19, 22) { stroke-through((x, 7), (x, 3)) }
  for (x, top, width, fill) in ((4, 19, 7, paint), (10, 13, 7, white), (16.5, 7, 8, paint), (24.5, 16, 7, white), (31, 9.5, 7, paint), (38, 15, 8, white)) {
    slab(x, top, width, 35 - top, fill)
    for y in range(int(top) + 2, 32, step: 4) {
      for column in (0.22, 0.6) { slab(x + width * column, y, 1.3, 1.9, if fill == white { paint } else { white }, stroke: hairline) }
    }
  }
  stroke-through((2.5, 35), (47.5, 35))
  for (n, face) in faces.enumerate() { thrown(look, 13 + 13 * n, 26, face, 11, (-9deg, 8deg).at(n)) }
}

#let just-dice(look, faces, _) = place(center + horizon, dice(faces, size: 8mm))

#let game-picture(name, faces, look) = {
  let draw = (beetle: beetle, pig: pig, boston: boston, mud: mud, chicago: chicago).at(name, default: just-dice)
  let paint = if classic(look) { colors(look).bright } else if look.style == "low-ink" { white } else { colors(look).bright.lighten(55%) }
  box(width: 50mm, height: 40mm, ..panel(look), draw(look, faces, paint))
}
