// What labels and tags are made of, in each style.

#import "theme.typ": *

#let letters(look) = if classic(look) { colors(look).letters } else { colors(look).deep }

#let tumble(look, faces, size, lift) = {
  let size = if elegant(look) { size * 0.62 } else { size }
  stack(dir: ltr, spacing: size * if elegant(look) { 0.36 } else { 0.2 }, ..faces.enumerate().map(((n, face)) => {
    let die = trinket(look, face, size)
    if elegant(look) { return die }
    let turn = (-14deg, 9deg, -4deg, 12deg, -9deg, 6deg).at(n)
    move(dy: lift * calc.pow((n - (faces.len() - 1) / 2) / 2, 2), rotate(turn, die))
  }))
}

#let wordmark(look, title, width, size) = {
  // A family's game can have a long title, which is smaller, and so takes a thinner outline.
  let long = calc.max(1, title.clusters().len() / 12)
  let word(size) = fitted(title, width, size * 0.8, size: size, lines: if long > 1 { 2 } else { 1 })
  if elegant(look) { return titled(look, fill: letters(look), word(size * 0.8)) }
  // Low ink leaves the letters hollow. Their outline lies behind, since a font's strokes overlap.
  if not classic(look) { place(center, text(fill: white, stroke: (paint: letters(look), thickness: size * 0.03 / long, join: "round"), weight: 700, word(size))) }
  text(fill: if classic(look) { letters(look) } else { white }, weight: 700, word(size))
}

// The maker's message, or else the motto.
#let motto(look, words, width, size) = text(
  fill: if elegant(look) { soft-ink } else { letters(look) },
  weight: if elegant(look) { 420 } else { 560 },
  style: if elegant(look) { "italic" } else { "normal" },
  {
    let words = if look.message == none { words } else { look.message }
    // About half an em for each letter.
    let lines = if words.clusters().len() * size * 0.5 > width { 2 } else { 1 }
    fitted(words, width, size * 1.1 * lines, size: size, lines: lines)
  },
)

// A leaf from the origin, pointing right.
#let leaf(length, fill, stroke) = curve(
  fill: fill,
  stroke: stroke,
  curve.move((0mm, 0mm)),
  curve.cubic((length * 0.25, -length * 0.26), (length * 0.7, -length * 0.2), (length, 0mm)),
  curve.cubic((length * 0.7, length * 0.2), (length * 0.25, length * 0.26), (0mm, 0mm)),
  curve.close(),
)

// Leaves along a stem. `stem` gives the point at each share of its length.
#let sprig(look, stem, count, size) = {
  let (deep, bright) = colors(look)
  let pen = 0.3pt + size * 0.006 + deep
  let points = range(41).map(n => stem(n / 40))
  place(top + left, curve(stroke: pen, curve.move(points.first()), ..points.slice(1).map(curve.line)))
  for n in range(1, count + 1) {
    let share = n / count
    let ((x, y), (back-x, back-y)) = (stem(share), stem(share - 0.01))
    let heading = calc.atan2((x - back-x).mm(), (y - back-y).mm())
    let turn = if n == count { 0deg } else if calc.even(n) { 36deg } else { -36deg }
    let fill = bright.lighten(if calc.even(n) { 25% } else { 65% })
    place(top + left, dx: x, dy: y, rotate(heading + turn, origin: top + left, leaf(size * (1 - 0.3 * share), fill, pen)))
  }
}

// Two sprigs that grow apart from the middle.
#let garland(look, width) = box(width: width, height: width * 0.11, {
  for way in (-1, 1) {
    let stem(share) = (width * (0.5 + way * (0.03 + 0.41 * share)), width * (0.055 + 0.022 * calc.sin(share * 250deg)))
    sprig(look, stem, 11, width * 0.085)
  }
  place(center + horizon, circle(radius: width * 0.008, fill: colors(look).deep))
})

// Two branches that climb a round label from its foot.
#let wreath(look, diameter) = for way in (-1, 1) {
  let stem(share) = {
    let angle = 4deg + share * 136deg
    (diameter * (0.5 + way * 0.425 * calc.sin(angle)), diameter * (0.5 + 0.425 * calc.cos(angle)))
  }
  sprig(look, stem, 33, diameter * 0.066)
}

#let rays(width, height, fill) = for n in range(18) {
  let (x, y, reach) = (width / 2, height * 0.47, calc.max(width, height))
  let toward(angle) = (x + calc.cos(angle) * reach, y + calc.sin(angle) * reach)
  place(top + left, polygon(fill: fill, (x, y), toward(n * 20deg - 5deg), toward(n * 20deg + 5deg)))
}

// A shape to cut out, with a border `inset` from its edge.
#let badge(look, width, height, radius, inset: 5.5mm, body) = {
  let (deep, bright, ground, rays: ray-fill) = colors(look)
  let round = radius * 2 == width
  let radius = if round { radius } else { corner(look, radius) }
  let border(inset, stroke) = place(center + horizon, rect(
    width: width - 2 * inset,
    height: height - 2 * inset,
    radius: calc.max(radius - inset, 0mm),
    stroke: stroke,
  ))
  let dots(paint, size) = (paint: paint, thickness: inset * size, cap: "round", dash: (0mm, inset * 0.73))
  // A pale shape needs a line to cut along.
  let pale = luma(ground).components().first() > 90%
  let edge = if pale or not classic(look) { 0.4pt + rule-grey }
  box(width: width, height: height, radius: radius, fill: if classic(look) { ground }, stroke: edge, clip: true, {
    if classic(look) {
      rays(width, height, ray-fill)
      border(inset, dots(if pale { deep } else if letters(look) == rgb(white) { bright } else { white }, 0.273))
    } else if elegant(look) {
      border(inset * 0.8, inset * 0.075 + deep)
      border(inset * 1.05, 0.3pt + deep)
      if round { wreath(look, width) }
    } else {
      border(inset, dots(deep, 0.2))
    }
    place(center + horizon, body)
  })
}
