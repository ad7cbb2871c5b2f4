#import "theme.typ": colors, ink, masthead, rule-grey, section-title, sheet
#import "drawing.typ": clear-lengths
#import "step-pictures.typ": step-picture

#let safety(data, look) = block(
  width: 100%,
  radius: 3mm,
  stroke: 1.6pt + ink,
  inset: 4mm,
  below: 6mm,
  {
    section-title(look)[Safety first]
    grid(
      columns: (1fr, 1fr, 1fr),
      column-gutter: 4mm,
      ..data.safety.map(((rule, detail)) => [#text(weight: 620, rule) \ #detail]),
    )
  },
)

#let checklist(look, title, items) = {
  section-title(look, title)
  grid(
    columns: (5.5mm, 1fr),
    inset: (y: 1.5mm),
    ..items.map(item => (move(dy: -0.3mm, square(size: 3mm, radius: 0.7mm, stroke: 0.7pt + ink)), item)).join(),
  )
}

#let step(number, data, look) = block(breakable: false, grid(
  columns: (64mm, 1fr),
  column-gutter: 6mm,
  align: horizon,
  step-picture(data.steps.at(number - 1).picture, data, look),
  {
    let (title, lines, ..) = data.steps.at(number - 1)
    set par(spacing: 0.95em, leading: 0.55em)
    block(below: 2.5mm, grid(
      columns: (10mm, 1fr),
      circle(radius: 3.8mm, inset: 0pt, fill: colors(look).deep, align(center + horizon, text(
        fill: white,
        size: 13pt,
        weight: 620,
        str(number),
      ))),
      text(size: 15pt, weight: 620, fill: colors(look).deep, title),
    ))
    for words in lines { par(words) }
  },
))

#let steps(numbers, data, look) = for number in numbers {
  v(1fr)
  step(number, data, look)
}

#let render(data, look) = sheet(look, "Build guide", {
  show: clear-lengths
  masthead(look, [Build guide], subtitle: data.subtitle, faces: (1, 2, 3))
  safety(data, look)
  grid(
    columns: (1fr, 1fr),
    column-gutter: 6mm,
    checklist(look, [Tools], data.tools), checklist(look, [Supplies], data.supplies),
  )
  line(length: 100%, stroke: 0.5pt + rule-grey)
  steps((1, 2), data, look)
  v(1fr)
  pagebreak()
  masthead(look, [Build guide], subtitle: [From cubes to dice], faces: (4, 5, 6))
  steps((3, 4, 5, 6), data, look)
  v(1fr)
})
