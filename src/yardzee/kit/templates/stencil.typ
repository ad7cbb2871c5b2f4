// stencil.py places the faces, and knows how much room the masthead and the ruler take.

#import "theme.typ": colors, die, ink, masthead, panel, rule-grey, section-title, sheet, soft-ink, wood
#import "drawing.typ": *

#let face(data, look, (name, opposite, x, y, pips)) = {
  let (side, radius) = (data.side_mm, data.bit_mm / 2)
  let arm = calc.min(2.5, radius * 0.65)
  at(x, y + 0.8, text(size: 9pt, weight: 600, fill: colors(look).deep, name))
  at(x, y + 0.8, box(width: side * 1mm, align(right, text(size: 7.5pt, fill: soft-ink, opposite))))
  at(x, y + 4.5, {
    slab(0, 0, side, side, white, stroke: 0.6pt + ink)
    for quarter in (1, 2, 3) {
      let along = side * quarter / 4
      stroke-through((along, 0), (along, side), stroke: 0.25pt + rule-grey.lighten(40%))
      stroke-through((0, along), (side, along), stroke: 0.25pt + rule-grey.lighten(40%))
    }
    for (x, y) in pips {
      disc(x, y, radius, colors(look).tint, stroke: 0.6pt + ink)
      stroke-through((x - arm, y), (x + arm, y), stroke: hairline)
      stroke-through((x, y - arm), (x, y + arm), stroke: hairline)
    }
  })
}

#let diagram(data, look) = block(
  width: 100%,
  height: data.diagram_mm * 1mm,
  ..panel(look),
  inset: 5mm,
  grid(
    columns: (1fr, 60mm, 42mm),
    column-gutter: 6mm,
    align: horizon,
    {
      section-title(look, data.words.diagram)
      {
        // Each pair of faces stays on one line.
        show regex("\d \p{L}+ \d"): box
        par(data.words.opposites)
      }
      par(data.words.corner)
      par(data.words.first)
    },
    box(width: 60mm, height: 45mm, for (value, column, row) in data.net {
      at(column * 15, row * 15, die(value, size: 15mm, fill: wood))
    }),
    box(width: 42mm, height: 46mm, {
      let on-circle(angle) = (21 + 20.5 * calc.cos(angle), 24 - 20.5 * calc.sin(angle))
      cube(21, 24, 16)
      for (n, angle) in (90deg, 210deg, 330deg).enumerate() {
        let (x, y) = on-circle(angle)
        caption(x, y - 1.6, str(n + 1), size: 13pt)
        if n < 2 {
          stroke-through(..range(12, 105, step: 6).map(turn => on-circle(angle + turn * 1deg)))
          arrowhead(..on-circle(angle + 108deg), -(angle + 195deg), size: 2.6)
        }
      }
    }),
  ),
)

#let tips(data, look) = {
  section-title(look, data.words.using)
  grid(
    columns: (1fr, 1fr, 1fr),
    column-gutter: 6mm,
    ..data.words.tips.map(((title, words)) => [#text(weight: 620, title) \ #words]),
  )
}

// Inches above the line and centimetres below it, from the same zero.
#let ruler(words) = box(width: 100%, height: 16mm, {
  let ticks(count, step, height) = at(0, 0, curve(stroke: hairline, ..for n in range(count + 1) {
    (curve.move(point((1 + n * step, 8))), curve.line(point((1 + n * step, 8 + height(n)))))
  }))
  stroke-through((1, 8), (102.6, 8), stroke: hairline)
  ticks(32, 25.4 / 8, n => -0.5 - 0.4 * calc.gcd(n, 8))
  ticks(100, 1, n => if calc.rem(n, 10) == 0 { 3.6 } else if calc.rem(n, 5) == 0 { 2.4 } else { 1.4 })
  for n in range(5) { caption(1 + n * 25.4, 1.5, str(n), size: 7pt) }
  for n in range(11) { caption(1 + n * 10, 12.6, str(n), size: 7pt) }
  at(105, 1.5, text(size: 7pt, words.inches))
  at(105, 12.6, text(size: 7pt, words.centimetres))
  place(right + horizon, box(width: 70mm, align(left, text(size: 9pt)[
    #text(weight: 650, words.true_size) \
    #words.check
  ])))
})

#let render(data, look) = sheet(look, data.words.title, for (n, leaf) in data.pages.enumerate() {
  if n > 0 { pagebreak() }
  show: clear-lengths.with(data.units)
  masthead(look, data.words.title, faces: (1, 3, 5), subtitle: [#data.words.subtitle \ #leaf.name])
  block(width: 100%, height: 1fr, {
    for placed in leaf.faces { face(data, look, placed) }
    if "diagram_y" in leaf { at(0, leaf.diagram_y, diagram(data, look)) }
    if "tips_y" in leaf { at(0, leaf.tips_y, block(width: 100%, tips(data, look))) }
    place(bottom, ruler(data.words))
  })
})
